import { type Card, isCard } from './cards.ts';
import { isKnownDeck } from './deck.ts';
import { createSuccess, truncateInput, createFailure, type Result } from './result.ts';
import { parseCards } from './card-parser.ts';

/** One card, or two in ASCII order. */
export type Removal = Card | `${Card}+${Card}`;

export type BoardMove = 'draw' | 'reset' | Removal;

/** An entry in a run's log. */
export type Move = BoardMove | 'undo';

export interface TimedMove {
  readonly move: Move;
  /** Milliseconds from the start of the game. */
  readonly atMs: number;
}

export const createPair = (a: Card, b: Card): Removal => (a < b ? `${a}+${b}` : `${b}+${a}`);

export const isRemoval = (move: Move): move is Removal =>
  move !== 'draw' && move !== 'reset' && move !== 'undo';

export const getMoveCards = (move: Move): Card[] => move.split('+').filter(isCard);

export function parseMove(text: string): Result<Move, 'invalid-move'> {
  const word = text.trim().toLowerCase();
  if (word === 'draw' || word === 'reset' || word === 'undo') return createSuccess(word);

  // Fast path for canonical notation, which a server parses thousands of times per second.
  const tokens = text.split('+');
  const cards = tokens.every(isCard) ? createSuccess(tokens) : parseCards(text);
  const [first, second, third] = cards.ok && isKnownDeck(cards.value) ? cards.value : [];
  if (!first || third) {
    return createFailure('invalid-move', { text: truncateInput(text) });
  }
  return createSuccess(second ? createPair(first, second) : first);
}

/** Returns the digest of a log after appending `move`. The digest of an empty log is 0. */
export function updateDigest(digest: number, move: Move): number {
  let nextDigest = digest;
  for (let index = 0; index < move.length; index += 1)
    nextDigest = (nextDigest * 131 + move.charCodeAt(index)) % 999_983;
  return nextDigest;
}
