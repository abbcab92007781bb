import { createNumberedDeck } from '../../packages/core/src/rules/index.ts';
import { expect, test } from './support/fixtures.ts';
import { getButton, getStat, openSoloGame, tapMoves } from './support/table.ts';

const getMarkedSpots = (page) => page.locator('[aria-label$="try this"]');

test('the guided lesson survives a reload, keeps the saved game, and returns to its path', async ({
  page,
}) => {
  await openSoloGame(page, 'pyramid', createNumberedDeck(9), ['draw']);
  await page.goto('/learn/pyramid?return=%2Fplay%2Fpyramid');
  await tapMoves(page, ['draw']);
  await expect(page.getByText('try the marked move first')).toBeVisible();
  await tapMoves(page, ['3d+Ts', 'Kc', 'draw']);
  await page.reload();
  await tapMoves(page, ['4d+9d']);
  await expect(page.getByText('Pair a card with its cover')).toBeVisible();
  await tapMoves(page, ['5c+8c']);
  await getButton(page, 'Continue').click();
  await expect(page).toHaveURL('/play/pyramid');
  await expect(getStat(page, 'Moves')).toHaveText('1');
});

test('the lesson on deal 123 avoids the losing pair, and continues after a reload', async ({ page }) => {
  await page.goto('/play/pyramid#deal=123');
  await expect(page.getByText('Pair cards that make 13').or(page.getByText('A king is 13'))).toBeVisible();
  await getMarkedSpots(page).evaluateAll((elements) => elements.forEach((element) => element.click()));
  await expect(getStat(page, 'Moves')).toHaveText('1');
  await page.reload();
  await expect(getButton(page, 'Skip')).toBeVisible();
  await getButton(page, 'Hint').click();
  await expect(page.locator('[aria-label$="hinted"]').first()).toBeVisible();
});
