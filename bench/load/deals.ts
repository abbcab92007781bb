import { type Move, createInitialBoard, getRuleSet } from '../../packages/core/src/rules/index.ts';
import { solveBoard } from '../../packages/core/src/solver/index.ts';
import { createRandomDeck } from '../solver/deals.ts';
import type { Deal } from './game-server.ts';

export function createRandomDeal(rules = 'pyramid'): Deal {
  const deck = createRandomDeck();
  const { moves } = solveBoard(createInitialBoard(getRuleSet(rules), deck), { goal: 'any' });
  return moves ? { deck, line: moves } : createRandomDeal(rules);
}

/** Cycles through the winning line without its last move and the undos of it, so that the race never ends. */
export function getMoveAt({ line }: Deal, seq: number): Move {
  const length = line.length - 1;
  const step = (seq - 1) % (2 * length);
  return (step < length ? line[step] : undefined) ?? 'undo';
}
