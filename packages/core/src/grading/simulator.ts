import {
  applyMove,
  type Board,
  type BoardMove,
  createInitialBoard,
  getLegalRemovals,
  getStock,
  getWastePiles,
  isRemoval,
  type KnownDeck,
  type Removal,
  type RuleSet,
  unwrapResult,
} from '../rules/index.ts';
import { type Choice, playRandomly, SCORE_NOISE, type Strategy } from './strategies.ts';

/** After this many passes without a removal, a player takes any legal one. After one more, they give up. */
const MAX_SELECTIVE_PASSES = 2;
const NOISE_RESOLUTION = 1_000_000;

/** A board with its legal moves, and the results of evaluating them so far. */
interface Position {
  readonly board: Board;
  readonly removals: readonly Removal[];
  readonly stockMove: BoardMove | undefined;
  readonly choicesByStrategy: Map<Strategy, readonly Choice[]>;
  readonly successors: Map<BoardMove, Position>;
}

/** Plays one deal many times, without undo. Playouts pass through the same positions, so each is computed once. */
export class Simulator {
  readonly #positions = new Map<string, Position>();
  readonly #start: Position;

  constructor(rules: RuleSet, deck: KnownDeck) {
    this.#start = createPosition(createInitialBoard(rules, deck));
  }

  /** Returns whether the playout won. */
  runPlayout(strategy: Strategy, randomBelow: (bound: number) => number): boolean {
    let position = this.#start;
    let idlePassCount = 0;
    while (position.board.cardsLeft > 0) {
      const isSelective = idlePassCount < MAX_SELECTIVE_PASSES;
      const move =
        pickRemoval(position, isSelective ? strategy : playRandomly, randomBelow) ??
        position.stockMove ??
        pickRemoval(position, playRandomly, randomBelow);
      if (move === 'reset') idlePassCount += 1;
      else if (move !== 'draw') idlePassCount = 0;
      if (!move || idlePassCount > MAX_SELECTIVE_PASSES) return false;
      position = this.#getSuccessor(position, move);
    }
    return true;
  }

  #getSuccessor(position: Position, move: BoardMove): Position {
    let successor = position.successors.get(move);
    if (successor) return successor;
    const board = unwrapResult(applyMove(position.board, move));
    // Playouts converge only after a removal, so other moves skip the cost of a key.
    const key = isRemoval(move) ? getPositionKey(board) : undefined;
    successor = (key && this.#positions.get(key)) || createPosition(board);
    if (key) this.#positions.set(key, successor);
    position.successors.set(move, successor);
    return successor;
  }
}

const getPositionKey = (board: Board): string =>
  `${board.removedSlots} ${board.pass} ${getStock(board).join()} ${getWastePiles(board).join(' ')}`;

function createPosition(board: Board): Position {
  const stockMove = board.drawnCount < board.talon.length ? 'draw' : 'reset';
  return {
    board,
    removals: getLegalRemovals(board),
    stockMove: stockMove === 'draw' || applyMove(board, stockMove).ok ? stockMove : undefined,
    choicesByStrategy: new Map(),
    successors: new Map(),
  };
}

function pickRemoval(
  { board, removals, choicesByStrategy }: Position,
  strategy: Strategy,
  randomBelow: (bound: number) => number,
): Removal | undefined {
  if (removals.length === 0) return undefined;
  let choices = choicesByStrategy.get(strategy);
  if (!choices) choicesByStrategy.set(strategy, (choices = strategy(board, removals)));

  let bestRemoval: Removal | undefined;
  let bestScore = -1;
  for (const { removal, score } of choices) {
    // Integers, so that every JavaScript engine compares the same values.
    const noisyScore = score * NOISE_RESOLUTION + randomBelow(SCORE_NOISE * NOISE_RESOLUTION);
    if (noisyScore > bestScore) [bestRemoval, bestScore] = [removal, noisyScore];
  }
  return bestRemoval;
}
