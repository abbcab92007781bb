import { describeFailure } from '@pyramid/core/protocol';
import {
  DECK_SIZE,
  formatDeck,
  isKnownDeck,
  type KnownDeck,
  parseCards,
  UNSEEN,
  validateDeck,
} from '@pyramid/core/rules';
import { UserError } from '../platform/errors/user-error.ts';
import type { InputLine } from './input.ts';

/** The cards of one line that belong to no deck yet. */
interface Row {
  readonly number: number;
  readonly cards: KnownDeck;
}

/** Up to this many surplus cards are treated as a mistake. More are the start of another deck. */
const MAX_SURPLUS_CARDS = DECK_SIZE / 2;

const collectCards = (rows: readonly Row[]): KnownDeck => rows.flatMap((row) => row.cards);

/** Reads decks as they arrive. Each ends at its 52nd card, wherever the lines end. */
export async function* readDecks(lines: AsyncIterable<InputLine>): AsyncGenerator<KnownDeck> {
  let rows: Row[] = [];
  let deckNumber = 1;

  for await (const line of lines) {
    const { number, cards } = parseRow(line);
    // `cards` is read by offset, because copying its remainder after each deck would take quadratic time.
    let offset = 0;
    for (let end = DECK_SIZE - collectCards(rows).length; end <= cards.length; end += DECK_SIZE) {
      const deck = [...collectCards(rows), ...cards.slice(offset, end)];
      if (!validateDeck(deck).ok)
        assertValidDeck(deckNumber, selectIntendedRows([...rows, { number, cards: cards.slice(offset) }]));
      yield deck;
      deckNumber += 1;
      rows = [];
      offset = end;
    }
    if (offset < cards.length) rows.push({ number, cards: cards.slice(offset) });
  }
  if (rows.length === 0 && deckNumber === 1) throw new UserError('The input holds no cards.');
  if (rows.length === 0) return;
  if (deckNumber === 1 || collectCards(rows).length > MAX_SURPLUS_CARDS) assertValidDeck(deckNumber, rows);
  throw new UserError(
    `${formatLineRange(rows)}: Left over after deck ${deckNumber - 1}: ${formatDeck(collectCards(rows))}.`,
  );
}

function parseRow({ text, number }: InputLine): Row {
  const cards = parseCards(text);
  if (!cards.ok) throw new UserError(`line ${number}: ${describeFailure(cards).message}`);
  if (isKnownDeck(cards.value)) return { number, cards: cards.value };
  throw new UserError(`line ${number}: Every card must be known, but the line holds ${UNSEEN}.`);
}

/**
 * A deck that lacks a card would take one from the next deck, which would be reported as a repeat. So an invalid deck
 * is taken to end at the line end nearest to its 52nd card.
 */
function selectIntendedRows(rows: readonly Row[]): readonly Row[] {
  const earlier = rows.slice(0, -1);
  const missingCount = DECK_SIZE - collectCards(earlier).length;
  const surplusCount = collectCards(rows).length - DECK_SIZE;
  if (earlier.length > 0) return missingCount <= surplusCount ? earlier : rows;
  // A line of several decks has no line end to use.
  return surplusCount <= MAX_SURPLUS_CARDS
    ? rows
    : rows.map((row) => ({ ...row, cards: row.cards.slice(0, DECK_SIZE) }));
}

function assertValidDeck(deckNumber: number, rows: readonly Row[]): void {
  const deck = validateDeck(collectCards(rows));
  if (!deck.ok)
    throw new UserError(`deck ${deckNumber} (${formatLineRange(rows)}): ${describeFailure(deck).message}`);
}

function formatLineRange(rows: readonly Row[]): string {
  const numbers = rows.map((row) => row.number);
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  return first === last ? `line ${first}` : `lines ${first} to ${last}`;
}
