import { createNumberedDeck, PRESETS, VARIANT_IDS } from '../../packages/core/src/rules/index.ts';
import { parseMoves } from '../../packages/core/test/deals.ts';
import { expect, test } from './support/fixtures.ts';
import {
  getButton,
  getCard,
  getResult,
  getStat,
  openSoloGame,
  tapMoves,
  toggleSetting,
  waitForControls,
} from './support/table.ts';

/** In each of these lines, the last move makes the deal unwinnable. */
const DEAL_9_LOST = parseMoves('6s+7s 4c+9s draw 2h+Jd draw Kd draw draw draw 3h+Td draw draw draw 5c+8h');
const DEAL_2_STRANDED = parseMoves(
  'Kd draw 5c+8s draw draw 6d+7c draw draw draw draw draw 4c+9d draw 2s+Jh 3h+Th draw draw Kh draw draw draw As+Qs 4d+9s',
);
const GIZA_8_STUCK = parseMoves('Kh 5s+8d 2d+Js 6c+7h 3h+Ts Kc 2h+Jh 3d+Td Ah+Qs Ad+Qc 5c+8c 5d+8s Kd 3c+Th');

const getMarkedCards = (page, mark) => page.locator(`[aria-label$=", ${mark}"]`);
const getCardNames = (locator) =>
  locator.evaluateAll((elements) => elements.map((element) => element.dataset.card).sort());
const getSavedGame = (page, rules) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `pyramid.solo.${rules}`);

/** Uses DOM clicks, because a game needs about 100 and other tests cover pointer input. */
async function followHint(page) {
  const hinted = getMarkedCards(page, 'hinted');
  if ((await hinted.count()) === 0) await page.keyboard.press('h');
  await hinted.first().waitFor();
  await hinted.evaluateAll((elements) => elements.forEach((element) => element.click()));
}

for (const rules of [...VARIANT_IDS, PRESETS[1]]) {
  test(`${rules} fits a small phone, and following hints wins a new deal`, async ({ page }) => {
    await page.addInitScript(() => (Math.random = () => 0.5));
    await page.goto(`/play/${rules}`);
    await waitForControls(page);
    const boxes = await page
      .locator('[data-card]')
      .evaluateAll((cards) => cards.map((element) => element.getBoundingClientRect().toJSON()));
    expect(boxes.filter((box) => box.width < 40 || box.left < 0 || box.right > 360)).toEqual([]);
    expect((await getSavedGame(page, rules)).hinted).toBe(false);

    while ((await getStat(page, 'Left').textContent()) !== '0') await followHint(page);
    await expect(getResult(page)).toContainText('Won, with hints');
    expect((await getSavedGame(page, rules)).hinted).toBe(true);
  });
}

test('in an unwinnable position, a hint offers to return to the last winnable one', async ({ page }) => {
  await openSoloGame(page, 'pyramid', createNumberedDeck(9), [...DEAL_9_LOST, 'draw', 'draw']);
  await getButton(page, 'Hint').click();
  await expect(page.getByText('No win is left')).toBeVisible();
  await expect(page.getByText('The last one was 3 moves ago.')).toBeVisible();

  await getButton(page, 'Go back').click();
  await expect(page.getByText('No win is left')).toBeHidden();
  await expect(getStat(page, 'Moves')).toHaveText('19');
  await expect(getCard(page, '8h')).toBeVisible();
  await getButton(page, 'Hint').click();
  await expect(getMarkedCards(page, 'hinted').first()).toBeVisible();
});

test('the winnable indicator updates on each move, and its setting persists', async ({ page }) => {
  await openSoloGame(page, 'pyramid', createNumberedDeck(9), DEAL_9_LOST.slice(0, -1));
  await toggleSetting(page, /Still winnable/);
  await expect(page.getByText('Still winnable')).toBeVisible();
  await tapMoves(page, DEAL_9_LOST.slice(-1));
  await expect(page.getByText('Not winnable')).toBeVisible();
  expect((await getSavedGame(page, 'pyramid')).hinted).toBe(true);

  await page.reload();
  await expect(page.getByText('Not winnable')).toBeVisible();
  await tapMoves(page, ['undo']);
  await expect(page.getByText('Still winnable')).toBeVisible();
});

test('a card that covers or is covered by all its partners is marked with them', async ({ page }) => {
  await openSoloGame(page, 'pyramid', createNumberedDeck(2), DEAL_2_STRANDED.slice(0, -1));
  await tapMoves(page, DEAL_2_STRANDED.slice(-1));
  await expect(page.getByText(/Every 4 left lies on or under 9♥/)).toBeVisible();
  expect(await getCardNames(getMarkedCards(page, 'loses the game'))).toEqual(['4h', '4s', '9h']);

  await getButton(page, 'Go back').click();
  await expect(getMarkedCards(page, 'loses the game')).toHaveCount(0);
});

test('the banner of a lost game hides no card', async ({ page }) => {
  await openSoloGame(page, 'giza', createNumberedDeck(8), GIZA_8_STUCK);
  await expect(page.getByText('Game lost')).toBeVisible();
  const banner = await page.getByRole('status').filter({ hasText: 'Game lost' }).boundingBox();
  const apex = await getCard(page, createNumberedDeck(8)[0]).boundingBox();
  expect(apex.y).toBeGreaterThanOrEqual(banner.y + banner.height);
  expect(apex.width).toBeGreaterThanOrEqual(40);
});

test('deals are winnable unless the setting is off', async ({ page }) => {
  // With this value the search starts at deal 6, which is unwinnable.
  await page.addInitScript(() => (Math.random = () => 5.5 / 999_000));
  await page.goto('/play/pyramid');
  await expect(page.getByText('Deal 7')).toBeVisible();

  await toggleSetting(page, /Winnable deals only/);
  await getButton(page, 'New deal').click();
  await expect(page.getByText('Deal 6')).toBeVisible();
  await getButton(page, 'Hint').click();
  await expect(page.getByText('This deal has no win')).toBeVisible();
});

test('if the solver fails to load, play continues and a hint reports no result', async ({ page }) => {
  await page.route('**/solver.worker*', (route) => route.abort());
  await page.goto('/play/pyramid#deal=9');
  await tapMoves(page, ['6s+7s']);
  await getButton(page, 'Hint').click();
  await expect(page.getByText('could not decide this position')).toBeVisible();
  expect((await getSavedGame(page, 'pyramid')).hinted).toBe(false);
});

test('the picker rejects an invalid rule set with the reason, and opens a valid one', async ({ page }) => {
  await page.goto('/');
  await getButton(page, 'More games').click();
  await expect(getButton(page, /^Giza/)).toContainText('36% winnable');
  await getButton(page, /^Apophis/).click();
  await page.getByRole('switch', { name: 'Open stock' }).check();
  await expect(page.getByText('An open stock needs a single waste pile, and Apophis has 3.')).toBeVisible();
  await expect(getButton(page, 'Play')).toBeDisabled();

  await page.getByRole('switch', { name: 'Open stock' }).uncheck();
  await page.getByRole('radio', { name: /^2/ }).check();
  await getButton(page, 'Play').click();
  await expect(page).toHaveURL('/play/apophis,passes=2');

  await getButton(page, 'Menu').click();
  await getButton(page, 'More games').click();
  await getButton(page, /^Microsoft/).click();
  await getButton(page, 'Play').click();
  await expect(page).toHaveURL(`/play/${PRESETS[0]}`);
  await expect(page.locator('[data-card]')).toHaveCount(29);
});
