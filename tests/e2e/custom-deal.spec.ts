import { createNumberedDeck } from '../../packages/core/src/rules/index.ts';
import { expect, test } from './support/fixtures.ts';
import {
  checkRadio,
  getButton,
  getLink,
  getStat,
  getVisibleCards,
  openSoloGame,
  tapMoves,
} from './support/table.ts';

const DECK = createNumberedDeck(17);
const RANK_NAMES = { A: 'ace', T: '10', J: 'jack', Q: 'queen', K: 'king' };
const SUIT_NAMES = { c: 'clubs', d: 'diamonds', h: 'hearts', s: 'spades' };
const SYMBOLS = { c: '♣', d: '♦', h: '♥', s: '♠' };

const getDeckField = (page) => page.getByLabel('The 52 cards');
const formatCardLabel = ([rank, suit]) => `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`;
const expectPyramidCards = (page, deck) =>
  expect.poll(() => getVisibleCards(page)).toEqual(deck.slice(0, 28).toSorted());

test('a pasted deck with suit symbols and mixed separators can be played', async ({ page }) => {
  const formattedCards = DECK.map(([rank, suit]) => rank.replace('T', '10').toLowerCase() + SYMBOLS[suit]);
  await page.goto('/deal');
  await getDeckField(page).fill(
    `\ufeff${formattedCards.slice(0, 28).join(', ')}\r\n${formattedCards.slice(28).join('\t')}\r\n`,
  );
  await getLink(page, 'Play').click();
  await expectPyramidCards(page, DECK);

  await page.goBack();
  await expect(page.getByText('All 52 are there.')).toBeVisible();
});

test('the error names a missing, repeated or invalid card', async ({ page }) => {
  await page.goto('/deal');
  for (const [cards, message] of [
    [DECK.slice(0, 4), '4 of 52. Next comes row 3, card 2.'],
    [DECK.slice(1), `A deck has 52 cards, not 51. Missing: ${DECK[0]}.`],
    [DECK.with(0, DECK[1]), `Repeated: ${DECK[1]}. Missing: ${DECK[0]}.`],
    [DECK.with(9, '<b>1x'), '"<b>1x" is not a card.'],
  ]) {
    await getDeckField(page).fill(cards.join(' '));
    await expect(page.getByText(message)).toBeVisible();
    await expect(getButton(page, 'Play')).toBeDisabled();
  }
});

test('a deck picked card by card can be raced on', async ({ page }) => {
  await page.goto('/deal');
  await checkRadio(page, 'Giza');
  await checkRadio(page, 'Pick cards');
  await getButton(page, formatCardLabel(DECK[1])).click();
  await getButton(page, 'Take back').click();
  for (const card of DECK) await getButton(page, formatCardLabel(card)).click();
  await expect(getLink(page.getByRole('main'), 'Race')).toHaveAttribute(
    'href',
    `/race?rules=giza&deck=${DECK.join('')}`,
  );
});

test('a numbered deal is solved, and the win can be watched', async ({ page }) => {
  await page.goto('/deal');
  await checkRadio(page, 'Number');
  await page.getByLabel('Deal number').fill('0');
  await expect(page.getByText('"0" is not a deal number.')).toBeVisible();

  await page.getByLabel('Deal number').fill('6');
  await getButton(page, 'Solve').click();
  await expect(page.getByText('This deal cannot be won')).toBeVisible();
  await getButton(page, 'Close').click();

  await page.getByLabel('Deal number').fill('17');
  await expect(getLink(page.getByRole('main'), 'Race')).toHaveAttribute(
    'href',
    '/race?rules=pyramid&deal=17',
  );
  await getButton(page, 'Solve').click();
  await expect(page.getByText('It can be won in 42 moves')).toBeVisible();
  await getLink(page, 'Watch it on the table').click();
  await expect(page.getByText(/Move 1 of 42/)).toBeVisible();
});

test('the link to a solo deal opens it on another device, over plain http', async ({ page, openDevice }) => {
  await openSoloGame(page, 'relaxed', DECK, ['draw']);
  await getButton(page, 'Menu').click();
  const { pathname, hash } = new URL(await page.getByLabel('Link to this deal').inputValue());

  const recipientPage = await openDevice({ host: 'pyramid.test' });
  await recipientPage.goto(pathname + hash);
  await expectPyramidCards(recipientPage, DECK);
  await expect(getStat(recipientPage, 'Moves')).toHaveText('0');
  await tapMoves(recipientPage, ['draw']);
  await recipientPage.reload();
  await expect(getStat(recipientPage, 'Moves')).toHaveText('1');
  await getButton(recipientPage, 'Hint').click();
  await expect(recipientPage.locator('[aria-label$="hinted"]').first()).toBeVisible();
});

test('a deal link asks for confirmation before it replaces a game in progress', async ({ page }) => {
  await openSoloGame(page, 'pyramid', createNumberedDeck(9), ['draw', 'undo']);
  await expectPyramidCards(page, createNumberedDeck(9));
  await page.goto('/play/pyramid#deal=17');
  await getButton(page, 'Keep playing').click();
  await expect(getStat(page, 'Moves')).toHaveText('2');

  await page.goto('/play/pyramid#deal=17');
  await getButton(page, 'Open the deal').click();
  await expectPyramidCards(page, DECK);
  await expect(page).toHaveURL('/play/pyramid');
});
