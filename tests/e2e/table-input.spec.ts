import { createNumberedDeck } from '../../packages/core/src/rules/index.ts';
import { createDeckWith, PYRAMID_FIRST } from '../../packages/core/test/deals.ts';
import { expect, test } from './support/fixtures.ts';
import { getStoredMoves, startDailyInPage } from './support/online.ts';
import {
  getButton,
  getCard,
  getCenter,
  getResult,
  getStat,
  getVisibleCards,
  openSoloWithControls,
  pausePageClock,
  tapCard,
  tapMoves,
  toggleSetting,
  waitForControls,
} from './support/table.ts';

const deck = createDeckWith({ 15: 'Kh', 21: '6s', 22: 'Kd', 23: '5s', 27: '7h', 28: 'Ks', 29: 'Kc' });
const getStock = (page) => page.locator('[data-stock]');

/** Dispatches native touch events, which the browser may interpret as a scroll, zoom or click. */
async function createTouchInput(page) {
  const devtools = await page.context().newCDPSession(page);
  const dispatchTouch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (point) => dispatchTouch('touchStart', point),
    move: (point) => dispatchTouch('touchMove', point),
    up: () => dispatchTouch('touchEnd'),
  };
}

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('ten fast taps draw ten cards through the animation, with no zoom', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await openSoloWithControls(page, 'pyramid', deck);
    const { x, y } = await getCenter(getStock(page));
    for (let tap = 0; tap < 10; tap++) await page.touchscreen.tap(x, y);
    await expect(getStock(page)).toHaveAccessibleName('Draw, 14 cards in the stock');
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test('a double tap on a king does not remove the card beneath, and a later tap does', async ({ page }) => {
    await page.clock.install();
    await openSoloWithControls(page, 'pyramid', deck, ['draw', 'draw']);
    await pausePageClock(page);
    const { x, y } = await getCenter(getCard(page, 'Kc'));
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    await expect(getStat(page, 'Moves')).toHaveText('3');
    await page.clock.runFor(300);
    await page.touchscreen.tap(x, y);
    await expect(getStat(page, 'Moves')).toHaveText('4');
  });

  test('a tap registers despite small movement or a near miss', async ({ page }) => {
    await openSoloWithControls(page, 'pyramid', deck);
    const touchInput = await createTouchInput(page);
    const six = await getCard(page, '6s').boundingBox();
    await touchInput.down({ x: six.x + six.width - 3, y: six.y + 30 });
    await touchInput.move({ x: six.x + six.width + 5, y: six.y + 30 });
    await touchInput.up();
    await expect(getCard(page, '6s')).toHaveAttribute('aria-pressed', 'true');

    const seven = await getCard(page, '7h').boundingBox();
    await page.touchscreen.tap(seven.x + 20, seven.y + seven.height + 8);
    await expect(getStat(page, 'Left')).toHaveText('26');
  });

  test('a drag keeps its pointer offset, and a drop near the target pairs', async ({ page }) => {
    await openSoloWithControls(page, 'pyramid', deck);
    const touchInput = await createTouchInput(page);
    const [from, to] = [await getCard(page, '6s').boundingBox(), await getCard(page, '7h').boundingBox()];
    await touchInput.down({ x: from.x + 5, y: from.y + 50 });
    await touchInput.move({ x: from.x + 105, y: from.y - 50 });
    await expect
      .poll(() => getCard(page, '6s').boundingBox())
      .toMatchObject({ x: expect.closeTo(from.x + 100, 0), y: expect.closeTo(from.y - 100, 0) });
    await touchInput.move({ x: to.x - 25, y: to.y + 80 });
    await touchInput.up();
    await expect(getStat(page, 'Left')).toHaveText('26');
    await expect(getStat(page, 'Moves')).toHaveText('1');
  });
});

test('a drop on a wrong card shows the reason and returns the card, and DOM clicks still work', async ({
  page,
}) => {
  await openSoloWithControls(page, 'pyramid', deck);
  const initialBox = await getCard(page, '7h').boundingBox();
  await getCard(page, '7h').dragTo(getCard(page, '5s'));
  await expect(page.getByText('5 + 7 is 12, not 13.')).toBeVisible();
  await expect.poll(() => getCard(page, '7h').boundingBox()).toEqual(initialBox);

  for (const name of ['7h', '6s']) await getCard(page, name).evaluate((element) => element.click());
  await expect(getStat(page, 'Left')).toHaveText('26');
});

test('a game is won by typing ranks, and the focus is never lost', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid', PYRAMID_FIRST.deck);
  for (const move of PYRAMID_FIRST.moves) {
    const [first, second] = move.split('+');
    do await page.keyboard.press(first[0]);
    while (await getCard(page, first).and(page.locator('[aria-pressed="false"]')).isVisible());
    if (second) {
      do await page.keyboard.press(second[0]);
      while (await getCard(page, second).and(page.locator(':not(:focus)')).isVisible());
      if (await getCard(page, second).isVisible()) await page.keyboard.press('Enter');
    }
    await expect(page.locator(':focus:not([aria-hidden])')).toHaveCount(1);
  }
  await expect(getResult(page)).toBeFocused();
});

test('undo and redo work across a reset and a reload', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid,passes=3', createNumberedDeck(1), [
    ...Array(24).fill('draw'),
    'reset',
  ]);
  const readPosition = async () => [
    await getVisibleCards(page),
    await getStock(page).getAttribute('aria-label'),
  ];
  for (const key of 'dd') await page.keyboard.press(key);
  const before = await readPosition();
  expect(before[1]).toBe('Draw, 22 cards in the stock. 1 more pass');

  for (const key of ['u', 'Control+z', 'u']) await page.keyboard.press(key);
  await expect(getStock(page)).toHaveAccessibleName('Go through the stock again. 2 more passes');
  await page.reload();
  await getButton(page, 'Redo').click();
  for (const key of ['r', 'Control+y']) await page.keyboard.press(key);
  expect(await readPosition()).toEqual(before);
  await expect(getButton(page, 'Redo')).toBeDisabled();
});

test('the stock is labelled as spent after the last pass', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid,passes=1', deck, Array(23).fill('draw'));
  await expect(page.getByText('Last pass')).toBeVisible();
  await tapMoves(page, ['draw']);
  await expect(getStock(page)).toHaveText('Spent');
  await expect(getStock(page)).toHaveAccessibleName('The stock is spent');
});

test('the solo aids show partners and values, and automatic king removal can be undone', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid', deck);
  const initialCards = await getVisibleCards(page);
  for (const settingName of [/Highlight partners/, /Take kings/, /card values/])
    await toggleSetting(page, settingName);
  await expect(getCard(page, 'Kd')).toHaveText(/K\s*13/);

  await tapCard(page, '6s');
  await expect(getCard(page, '7h')).toHaveAccessibleName(/makes a pair$/);
  await expect(getCard(page, '5s')).toHaveAccessibleName('5 of spades, row 7, card 3');
  await tapCard(page, '7h');
  await expect(getStat(page, 'Left')).toHaveText('24');
  await getButton(page, 'Undo').click();
  expect(await getVisibleCards(page)).toEqual(initialCards);
  await getButton(page, 'Redo').click();
  await expect(getStat(page, 'Left')).toHaveText('24');
});

test('online, a tap on a card that is not yet revealed is queued, and redo works', async ({
  server,
  page,
}) => {
  let heldMessages;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket
      .connectToServer()
      .onMessage((message) =>
        heldMessages ? heldMessages.push(() => socket.send(message)) : socket.send(message),
      );
  });
  const { id, deck: cards } = await startDailyInPage(server, page);
  await waitForControls(page);
  await page.clock.install();
  await pausePageClock(page);
  heldMessages = [];
  await tapMoves(page, ['draw']);
  await getButton(page, /a card being turned/).click();
  await tapMoves(page, ['draw']);
  await expect(getStat(page, 'Moves')).toHaveText('1');
  const delayedMessages = heldMessages;
  heldMessages = undefined;
  for (const deliver of delayedMessages) deliver();
  await expect(getCard(page, cards[29])).toBeVisible();

  await page.keyboard.press('u');
  await getButton(page, 'Redo').click();
  const king = cards[28].startsWith('K') ? [cards[28]] : [];
  await expect
    .poll(() => getStoredMoves(server, page, id))
    .toEqual(['draw', ...king, 'draw', 'undo', 'draw']);
});
