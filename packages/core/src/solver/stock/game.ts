import { type Board, PYRAMID_SIZE } from '../../rules/index.ts';
import { ClearAllBound } from './clear-all-bound.ts';
import { RelaxedSolver } from './relaxed-solver.ts';
import type { Node } from './node.ts';
import { PyramidBound } from './pyramid-bound.ts';
import { type Shape, ShapeTable } from './shape-table.ts';
import { TalonTable } from './talon-table.ts';

interface LowerBound {
  /** `minRemovals` is the minimum that clears `shape`. A result of `UNREACHABLE` or more means a lost position. */
  estimateMovesLeft(node: Node, shape: Shape, minRemovals: number): number;
}

/** The state shared by all searches of one board. Its caches fill lazily, and later searches reuse them. */
export interface StockGame {
  readonly board: Board;
  /** Whether the stock and the waste must also be cleared. */
  readonly clearsAll: boolean;
  readonly shapes: ShapeTable;
  readonly talons: TalonTable;
  readonly relaxedSolver: RelaxedSolver;
  readonly lowerBound: LowerBound;
}

export function createStockGame(board: Board): StockGame {
  const clearsAll = board.rules.goalSize > PYRAMID_SIZE;
  const shapes = new ShapeTable(board);
  const talons = new TalonTable(board);
  const lowerBound = new (clearsAll ? ClearAllBound : PyramidBound)(board.rules, talons);
  return { board, clearsAll, shapes, talons, relaxedSolver: new RelaxedSolver(shapes), lowerBound };
}
