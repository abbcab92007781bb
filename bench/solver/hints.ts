import { randomInt } from 'node:crypto';
import {
  applyMove,
  getLegalMoves,
  createInitialBoard,
  type RuleSet,
  unwrapResult,
} from '../../packages/core/src/rules/index.ts';
import { findWinnableDeal } from '../../packages/core/src/solver/index.ts';
import { createRandomDeck } from './deals.ts';
import { formatMs, computePercentile, printHeading, printRow } from '../report.ts';
import { timeSolve } from './speed.ts';

/** One move in this many is random, so that games also reach difficult and lost positions. */
const RANDOM_MOVE_INTERVAL = 4;

/** Measures the hint time in each position of `deals` winnable deals. */
export function measureHints(ruleSets: readonly RuleSet[], deals: number): void {
  printHeading(['Rule set', 'Positions', 'Hint p50', 'p95', 'p99']);
  for (const rules of ruleSets) {
    const times = Array.from({ length: deals }, () => timeGameHints(rules)).flat();
    const percentiles = [0.5, 0.95, 0.99].map((fraction) => formatMs(computePercentile(times, fraction)));
    printRow([`\`${rules.id}\``, times.length, ...percentiles]);
  }
}

/** Plays until the game is won or the solver proves it lost. */
function timeGameHints(rules: RuleSet): number[] {
  const times: number[] = [];
  let board = createInitialBoard(rules, findWinnableDeal(rules, () => ({ deck: createRandomDeck() })).deck);
  while (board.cardsLeft > 0) {
    const { moves, ms } = timeSolve(board, 'any');
    times.push(ms);
    const legal = getLegalMoves(board);
    const move = moves && (randomInt(RANDOM_MOVE_INTERVAL) === 0 ? legal[randomInt(legal.length)] : moves[0]);
    if (!move) break;
    board = unwrapResult(applyMove(board, move));
  }
  return times;
}
