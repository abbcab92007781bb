import {
  applyMove,
  type Board,
  type BoardMove,
  type Card,
  getMoveCards,
  getStock,
  getWastePiles,
  PYRAMID_COORDINATES,
  unwrapResult,
} from '@pyramid/core/rules';
import { findStrandedCard, type Goal, type Solution } from '@pyramid/core/solver';

/** A verdict, then the moves as numbered steps that a person can follow with real cards. */
export function describeSolution(board: Board, { winnable, moves, shortest }: Solution, goal: Goal): string {
  if (moves) {
    const caveat = goal === 'any' ? '.' : '. The budget ran out, so there may be a shorter win.';
    const verdict = `winnable in ${moves.length} moves${shortest ? ', the fewest possible.' : caveat}`;
    return [verdict, ...formatSteps(board, moves)].join('\n');
  }
  if (winnable === null) return 'unknown: the budget ran out. Raise --seconds or --memory.';

  const stranded = findStrandedCard(board);
  if (!stranded) return 'cannot be won.';
  return `cannot be won: each partner of ${stranded.card} (${stranded.partners.join(' ')}) lies on it or under it.`;
}

/** A run of draws is one step. */
function formatSteps(start: Board, moves: readonly BoardMove[]): string[] {
  const steps: string[] = [];
  let board = start;
  let first = 1;
  for (const [index, move] of moves.entries()) {
    const before = board;
    board = unwrapResult(applyMove(board, move));
    if (move === 'draw' && moves[index + 1] === 'draw') continue;

    const last = index + 1;
    const numbers = first === last ? `${last}` : `${first}-${last}`;
    const step = move === 'draw' ? describeDraws(board, last - first + 1) : describeMove(before, move);
    steps.push(`${numbers.padStart(7)}  ${step}`);
    first = last + 1;
  }
  return steps;
}

function describeDraws(after: Board, count: number): string {
  const tops = getWastePiles(after).flatMap((pile) => pile.slice(-1).map((slot) => after.deck[slot]));
  return `Draw${count === 1 ? '' : ` ${count} times`}: the waste shows ${tops.join(' ')}`;
}

function describeMove(board: Board, move: BoardMove): string {
  if (move === 'reset') return 'Turn the waste over';
  const cards = getMoveCards(move).map((card) => `${card} (${describeLocation(board, card)})`);
  return `Remove ${cards.join(' and ')}`;
}

function describeLocation(board: Board, card: Card): string {
  const slot = board.deck.indexOf(card);
  const coordinates = PYRAMID_COORDINATES[slot];
  if (coordinates) return `row ${coordinates.row + 1}`;
  const reserve = board.rules.reserves.findIndex((pile) => pile.includes(slot));
  if (reserve >= 0) return `reserve ${reserve + 1}`;
  return getStock(board).includes(slot) ? 'stock' : 'waste';
}
