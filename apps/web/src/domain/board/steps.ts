import {
  type BoardMove,
  type Card,
  getMoveCards,
  isRemoval,
  type Move,
  getRank,
  type Suit,
  getSuit,
} from '@pyramid/core/rules';
import { m } from '@pyramid/messages';

// U+FE0E requests text presentation, because phones render these symbols as emoji by default.
const SUIT_SYMBOLS: Record<Suit, string> = { c: '♣\ufe0e', d: '♦\ufe0e', h: '♥\ufe0e', s: '♠\ufe0e' };

/** Example: "10♥". */
export const formatCardSymbol = (card: Card): string =>
  getRank(card).replace('T', '10') + SUIT_SYMBOLS[getSuit(card)];

/** Example: "pair 6♣ with 7♥". */
export function describeMove(move: Move): string {
  if (move === 'draw') return m.board_moveDraw({ count: 1 });
  if (!isRemoval(move)) return move === 'reset' ? m.board_moveReset() : m.board_moveUndo();
  const [firstCard = '', secondCard] = getMoveCards(move).map(formatCardSymbol);
  return secondCard
    ? m.board_moveRemovePair({ firstCard, secondCard })
    : m.board_moveRemoveCard({ card: firstCard });
}

/** Splits `moves` into steps. A step is one removal, with the draws and resets that precede it. */
export function splitIntoSteps(moves: readonly BoardMove[]): BoardMove[][] {
  const endIndexes = moves.flatMap((move, index) => (isRemoval(move) ? [index + 1] : []));
  return endIndexes.map((end, index) => moves.slice(endIndexes[index - 1] ?? 0, end));
}

/** Example: "draw 3 times, then pair 6♣ with 7♥". */
export function describeStep(step: readonly BoardMove[]): string {
  const groups = step.flatMap((move, index) => (move === step[index - 1] ? [] : [{ move, index }]));
  const clauses = groups.map(({ move, index }, groupIndex) => {
    const count = (groups[groupIndex + 1]?.index ?? step.length) - index;
    // Only a draw can occur twice in a row.
    return move === 'draw' ? m.board_moveDraw({ count }) : describeMove(move);
  });
  return clauses.reduce((earlier, later) => (earlier ? m.board_moveSequence({ earlier, later }) : later), '');
}
