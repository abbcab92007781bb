import { createNumberedDeck, createInitialBoard, getRuleSet } from '../../packages/core/src/rules/index.ts';
import { solveBoard } from '../../packages/core/src/solver/index.ts';
import { parseMoves } from '../../packages/core/test/deals.ts';
import { expect, test } from './support/fixtures.ts';
import {
  checkRadio,
  getButton,
  getLink,
  getResult,
  getStat,
  openSoloGame,
  tapMoves,
  waitForControls,
} from './support/table.ts';

/** The seventh move loses. */
const GIZA_8 = parseMoves('Kh 5s+8d 2d+Js 6c+7h 3h+Ts Kc 2h+Jh 3d+Td Ah+Qs Ad+Qc 5c+8c 5d+8s Kd 3c+Th');

async function reviewLostGiza(page) {
  await openSoloGame(page, 'giza', createNumberedDeck(8), GIZA_8);
  await getLink(page, 'Review').click();
  await expect(page.getByText(/Move 7 lost it: pair 2♥.* with J♥/)).toBeVisible();
}

test('a lost game opens on the move that lost it, and the better line wins', async ({ page }) => {
  await reviewLostGiza(page);
  await expect(getStat(page, 'Moves')).toHaveText('6');
  await expect(page.locator('[aria-label$="loses the game"]')).toHaveCount(2);

  await checkRadio(page, 'Better');
  await page.getByRole('slider').fill('28');
  await expect(getStat(page, 'Left')).toHaveText('0');
});

test('a reload and Back keep the line and the position', async ({ page }) => {
  await reviewLostGiza(page);
  await checkRadio(page, 'Better');
  await getButton(page, 'Next').click();
  await page.reload();
  await expect(page.getByText('A win from move 7')).toBeVisible();
  await expect(getStat(page, 'Moves')).toHaveText('7');

  await getButton(page, 'Play on').click();
  await expect(page).toHaveURL('/play/giza');
  await page.goBack();
  await expect(page.getByText('A win from move 7')).toBeVisible();
  await expect(getStat(page, 'Moves')).toHaveText('7');
});

test('buttons, keys and the slider change the position', async ({ page }) => {
  await reviewLostGiza(page);
  const moves = getStat(page, 'Moves');
  await getButton(page, 'Next').click();
  await expect(moves).toHaveText('7');
  for (const [key, moveCount] of Object.entries({ End: '14', ArrowLeft: '13', Home: '0', ArrowRight: '1' })) {
    await page.keyboard.press(key);
    await expect(moves).toHaveText(moveCount);
  }
  await page.getByRole('slider').fill('3');
  await expect(getStat(page, 'Left')).toHaveText('47');
  await page.keyboard.press('ArrowRight');
  await expect(moves).toHaveText('4');
  await getButton(page, 'Go to the losing move').click();
  await expect(moves).toHaveText('6');
});

test('play can continue from a reviewed position', async ({ page }) => {
  await reviewLostGiza(page);
  await getButton(page, 'Previous').click();
  await getButton(page, 'Play on').click();
  await expect(page).toHaveURL('/play/giza');
  // The review shows the same cards and count.
  await waitForControls(page);
  await expect(getStat(page, 'Left')).toHaveText('43');
  await tapMoves(page, ['Kc']);
  await expect(getStat(page, 'Left')).toHaveText('42');
});

test('a win shows its par, and its review plays the shortest win', async ({ page }) => {
  const deck = createNumberedDeck(17);
  const { moves } = solveBoard(createInitialBoard(getRuleSet('pyramid'), deck), { goal: 'shortest' });
  await openSoloGame(page, 'pyramid', deck, ['draw', 'undo', ...moves.slice(0, -1)]);
  await tapMoves(page, moves.slice(-1));
  await expect(getResult(page)).toContainText('You won!');
  await expect(getResult(page)).toContainText('44 moves, par 42');

  await getLink(page, 'Review').click();
  await expect(page.getByText('Won in 44 moves, par 42')).toBeVisible();
  await page.clock.install();
  await checkRadio(page, 'Shortest');
  await page.clock.runFor(60_000);
  await expect(getStat(page, 'Left')).toHaveText('0');
  await expect(getStat(page, 'Moves')).toHaveText('42');
});

test('an abandoned game opens in review and is not resumed', async ({ page }) => {
  await openSoloGame(page, 'pyramid', createNumberedDeck(9), ['6s+7s']);
  await getButton(page, 'Menu').click();
  await getLink(page, 'Give up and review').click();
  await expect(page.getByText('It stopped with 26 cards left, and could still be won.')).toBeVisible();
  await page.goBack();
  await expect(page.getByText(/Deal\s\d+/)).toBeVisible();
  await expect(getStat(page, 'Moves')).toHaveText('0');
});

test('a log of 5,000 moves opens from its link', async ({ page }) => {
  await page.goto(`/review#rules=pyramid&deal=6&moves=${Array(2500).fill('draw.undo').join('.')}`);
  await expect(page.getByText('This deal cannot be won')).toBeVisible();
  await page.keyboard.press('End');
  await expect(getStat(page, 'Moves')).toHaveText('5000');
});

test('a review link with an illegal move shows the move number and reason', async ({ page }) => {
  await page.goto('/review#rules=pyramid&deal=9&moves=6s7s.6s7s');
  await expect(page.getByRole('alert')).toContainText(
    'Move 2 cannot be played. The 6 of spades is already gone.',
  );
});
