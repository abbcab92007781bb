import type { BoardMove } from '../../rules/index.ts';
import type { Budget, Outcome } from '../budget.ts';
import { ABSENT, PositionTable } from '../position-table.ts';
import { UNREACHABLE } from './relaxed-solver.ts';
import { Frontier } from './frontier.ts';
import type { StockGame } from './game.ts';
import { Node, NONE } from './node.ts';
import type { Shape } from './shape-table.ts';
import { expandSteps, type Step } from './steps.ts';
import { Successors, type Visitor } from './successors.ts';

/**
 * The order in which a search visits positions. Each is complete, so each can prove a loss.
 *
 * - `depth-first` takes the first removal that the relaxation does not prove lost.
 * - `greedy` is weighted A*, and quickly finds a fairly short win.
 * - `shortest` is A*: the first win that it finds is optimal.
 */
export type SearchOrder = 'depth-first' | 'greedy' | 'shortest';

/** The heuristic weight of `greedy`. Higher values find longer wins, and are slower in the hard rule sets. */
const GREEDY_WEIGHT = 2;

/** One search of a game with a stock. */
export class StockSearch implements Visitor {
  private readonly game: StockGame;
  private readonly order: SearchOrder;
  private readonly countsMoves: boolean;
  private readonly frontier = new Frontier();
  private readonly visited = new PositionTable();

  constructor(game: StockGame, order: SearchOrder) {
    this.game = game;
    this.order = order;
    this.countsMoves = order === 'shortest';
  }

  run(budget: Budget): Outcome<BoardMove[]> {
    const { frontier, game } = this;
    const successors = new Successors(game, this, this.countsMoves);
    const node = new Node();

    successors.emitRoot();
    for (let offset = frontier.pop(); offset !== NONE; offset = frontier.pop()) {
      const shape = game.shapes.getById(frontier.read(offset, node).shapeId);
      if (shape.cards === 0 && (!game.clearsAll || (node.stock | node.waste) === 0))
        return this.reconstructMoves(offset);
      if (budget.isExhausted(frontier.size)) return 'unknown';
      const parentShape =
        node.parent === NONE ? shape : game.shapes.getById(frontier.getShapeId(node.parent));
      if (this.recordVisit(node)) successors.emitChildren(offset, node, shape, parentShape);
      else frontier.discard(offset);
    }
    return 'unwinnable';
  }

  emitChild(child: Node, shape: Shape): void {
    const { relaxedSolver, lowerBound } = this.game;
    if (this.order === 'depth-first') {
      if (relaxedSolver.canClear(shape, child.pairsLeft)) this.frontier.add(child, 0);
      return;
    }
    const removals = relaxedSolver.getMinRemovals(shape, child.pairsLeft);
    const movesLeft =
      removals < UNREACHABLE ? lowerBound.estimateMovesLeft(child, shape, removals) : UNREACHABLE;
    if (movesLeft < UNREACHABLE)
      this.frontier.add(child, child.moves + (this.countsMoves ? 1 : GREEDY_WEIGHT) * movesLeft);
  }

  /** Records a visit. Returns false if an earlier visit dominates it: no more moves and no fewer resets left. */
  private recordVisit({ shapeId, talon, stock, waste, resetsLeft, moves }: Node): boolean {
    // `stock` and `waste` use 24 bits each, so the top byte of each holds half of `shapeId`.
    const a = stock | (shapeId << 24);
    const b = waste | ((shapeId >> 8) << 24);
    const cost = this.countsMoves ? moves : 0;
    // An entry is `(cost << 2) | resetsLeft`.
    const cached = this.visited.get(a, b, talon);
    if (cached !== ABSENT && cached >> 2 <= cost && (cached & 3) >= resetsLeft) return false;
    this.visited.set(a, b, talon, (cost << 2) | resetsLeft);
    return true;
  }

  private reconstructMoves(end: number): BoardMove[] {
    const { board, talons } = this.game;
    const node = this.frontier.read(end, new Node());
    const kingsTaken = talons.deferredKings & ~(node.stock | node.waste);
    const steps: Step[] = [];
    for (; node.parent !== NONE; this.frontier.read(node.parent, node)) steps.push(node.step);
    return expandSteps(board, steps.reverse(), kingsTaken);
  }
}
