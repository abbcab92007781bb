import { findWinningLine } from '../../apps/server/test/support/games.ts';
import { STUCK_DECK, createDeckWith, PYRAMID_FIRST } from '../../packages/core/test/deals.ts';
import { expect, test } from './support/fixtures.ts';
import { startTwoPageRace, waitForBoard } from './support/online.ts';
import {
  getButton,
  getCard,
  getResult,
  getStat,
  getVisibleCards,
  openSoloWithControls,
  tapCard,
  tapMoves,
} from './support/table.ts';

// 5h is covered by 8c and Kd.
const deck = createDeckWith({ 15: '5h', 21: '8c', 22: 'Kd', 23: '8d', 16: 'Ks' });
const getStuckNotice = (page) => page.getByText(/You’re stuck|Game lost/);

async function tryPair(page, ...names) {
  for (const name of names) await tapCard(page, name, { force: true });
  await page.keyboard.press('Escape');
}

test('a covered card cannot be played', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid', deck);
  await tryPair(page, 'Ks');
  await expect(page.getByText('The king of spades is covered.')).toBeVisible();
  await tryPair(page, '8d', '5h');
  await tryPair(page, '8c', '5h');
  await tryPair(page, '5h', '8c');
  await expect(getStat(page, 'Moves')).toHaveText('0');
  expect(await getVisibleCards(page)).toHaveLength(28);
});

test('the covering match works in either order, and never in Giza', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid', deck, ['Kd']);
  for (const order of [
    ['5h', '8c'],
    ['8c', '5h'],
  ]) {
    await tryPair(page, ...order);
    await expect(getStat(page, 'Left')).toHaveText('25');
    await tapMoves(page, ['undo']);
    await expect(getStat(page, 'Left')).toHaveText('27');
  }

  await openSoloWithControls(page, 'giza', deck, ['Kd']);
  await tryPair(page, '5h', '8c');
  await tryPair(page, '8c', '5h');
  await expect(getStat(page, 'Left')).toHaveText('51');
});

test('clearing the pyramid wins without a stuck notice while stock remains', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid', PYRAMID_FIRST.deck);
  await tapMoves(page, PYRAMID_FIRST.moves);
  await expect(getResult(page)).toHaveText(/You won!/);
  await expect(getStuckNotice(page)).toBeHidden();
});

test('Giza is not won while reserves are left', async ({ page }) => {
  await openSoloWithControls(page, 'giza', PYRAMID_FIRST.deck, PYRAMID_FIRST.moves.slice(0, -1));
  await tapMoves(page, PYRAMID_FIRST.moves.slice(-1));
  await expect(getStat(page, 'Left')).toHaveText('24');
  await expect(getButton(page, 'Hint')).toBeEnabled();
  await expect(getResult(page)).toBeHidden();
});

test('the stuck notice appears only after a full stock cycle without a move', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid', STUCK_DECK, Array(23).fill('draw'));
  await expect(getStuckNotice(page)).toBeHidden();
  await tapMoves(page, ['draw']);
  await expect(getStuckNotice(page)).toBeVisible();
});

test('a stuck racer is offered Finish, and every screen names the rules', async ({ server, openDevice }) => {
  const { ada, ben } = await startTwoPageRace(
    { server, openDevice },
    { rules: 'pyramid,no-cover', deck: STUCK_DECK.join(' ') },
  );
  await tapMoves(ada, Array(24).fill('draw'));
  await expect(ada.getByText('no covering match')).toBeVisible();
  await getButton(ada.getByRole('status'), 'Finish').click();
  await expect(ben.getByRole('group', { name: 'Ada' })).toContainText('finished');
});

for (const variant of ['Pyramid', 'Giza']) {
  test(`solo ${variant} is dealt winnable, survives a reload, undoes to the start and can be won`, async ({
    page,
  }) => {
    await page.addInitScript(() => (Math.random = () => 0.5));
    await page.goto('/');
    await page.locator(`a[href="/play/${variant.toLowerCase()}"]`).last().click();
    await waitForBoard(page);
    const save = await page.evaluate(
      (key) => JSON.parse(localStorage.getItem(key)),
      `pyramid.solo.${variant.toLowerCase()}`,
    );
    const [line, initialCards] = [
      findWinningLine(save.rules, save.deck.split(' ')),
      await getVisibleCards(page),
    ];
    expect((await getCard(page, initialCards[0]).boundingBox()).width).toBeGreaterThanOrEqual(40);

    await tapMoves(page, line.slice(0, 10));
    await page.reload();
    await tapMoves(page, Array(10).fill('undo'));
    expect(await getVisibleCards(page)).toEqual(initialCards);
    await tapMoves(page, line);
    await expect(getResult(page)).toContainText('You won!');
  });
}
