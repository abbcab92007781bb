import {
  applyMove,
  arePartners,
  getAvailableSlots,
  type Board,
  type BoardMove,
  getMoveCards,
  isCard,
  isRemoval,
  getLegalRemovals,
  type Move,
  type Removal,
  getStatus,
  unwrapResult,
} from '../rules/index.ts';
import { isHarmfulPair } from './card-counting.ts';
import type { RandomSampler } from './random-sampler.ts';
import { Lookahead } from './lookahead.ts';
import type { LevelConfig } from './levels.ts';

/** Chooses the moves of one run. It receives each board with `??` in place of the unseen cards. */
export class Bot {
  readonly #level: LevelConfig;
  readonly #sampler: RandomSampler;
  /** The moves played and not undone. */
  readonly #effectiveMoves: BoardMove[] = [];
  /** How many times each removal has been the target of a retry. */
  readonly #retryCountByMove = new Map<BoardMove, number>();
  readonly #lookahead = new Lookahead();
  #excludedMove?: BoardMove;
  #pendingUndoCount = 0;
  #retryCount = 0;

  constructor(level: LevelConfig, sampler: RandomSampler) {
    this.#level = level;
    this.#sampler = sampler;
  }

  /** Returns `undefined` to resign. */
  chooseMove(board: Board): Move | undefined {
    if (this.#pendingUndoCount === 0) {
      const move = this.#chooseForwardMove(board);
      if (move) {
        this.#effectiveMoves.push(move);
        return move;
      }
      this.#planRetry(board);
    }
    if (this.#pendingUndoCount === 0) return undefined;
    this.#pendingUndoCount -= 1;
    this.#effectiveMoves.pop();
    return 'undo';
  }

  /** Returns `undefined` at a dead end, whether real or assumed. */
  #chooseForwardMove(board: Board): BoardMove | undefined {
    const [level, sampler] = [this.#level, this.#sampler];
    const stockMove = (['draw', 'reset'] as const).find((move) => applyMove(board, move).ok);
    const removals = sampler.sortByNoisyScore(
      getLegalRemovals(board),
      (removal) => scoreRemoval(board, removal),
      level.scoreNoise,
    );
    const idlePassCount = this.#countIdlePasses();
    const isAcceptable = (removal: Removal): boolean =>
      idlePassCount > 1 || this.#evaluateRemoval(board, removal);

    // Without a legal draw or reset, no removal is missed, and a rejected removal is the fallback.
    if (!stockMove) return removals.find(isAcceptable) ?? removals[0];
    const removal = removals.find(
      (candidate) => !sampler.sampleBoolean(level.missProbability) && isAcceptable(candidate),
    );
    if (removal || stockMove === 'draw') return removal ?? stockMove;
    const assumesDeadEnd = idlePassCount > 0 && sampler.sampleBoolean(level.deadEndProbability);
    return assumesDeadEnd || getStatus(board) === 'stuck' ? undefined : stockMove;
  }

  #evaluateRemoval(board: Board, removal: Removal): boolean {
    const [level, sampler] = [this.#level, this.#sampler];
    if (removal === this.#excludedMove) return false;
    if (sampler.sampleBoolean(level.countingProbability) && isHarmfulPair(board, removal)) return false;
    return !(sampler.sampleBoolean(level.lookaheadProbability) && this.#lookahead.detectLoss(board, removal));
  }

  /** The number of resets since the last removal. */
  #countIdlePasses(): number {
    return this.#effectiveMoves
      .slice(this.#effectiveMoves.findLastIndex(isRemoval) + 1)
      .filter((move) => move === 'reset').length;
  }

  /**
   * Picks an earlier removal that used a partner of a now available card. Schedules undos back to it, and
   * excludes it from the next attempt.
   */
  #planRetry(board: Board): void {
    if (this.#retryCount === this.#level.maxRetries) return;
    this.#retryCount += 1;
    const availableCards = getAvailableSlots(board)
      .filter((slot) => slot < board.rules.goalSize)
      .flatMap((slot) => board.deck.slice(slot, slot + 1).filter(isCard));
    const candidates = this.#effectiveMoves.filter((move) =>
      getMoveCards(move).some((removedCard) =>
        availableCards.some((card) => arePartners(board.rules, card, removedCard)),
      ),
    );
    const [retryTarget] = this.#sampler.sortByNoisyScore(
      candidates,
      (move) =>
        this.#effectiveMoves.indexOf(move) / this.#effectiveMoves.length -
        (this.#retryCountByMove.get(move) ?? 0),
      1,
    );
    if (!retryTarget) return;
    this.#excludedMove = retryTarget;
    this.#retryCountByMove.set(retryTarget, (this.#retryCountByMove.get(retryTarget) ?? 0) + 1);
    this.#pendingUndoCount = this.#effectiveMoves.length - this.#effectiveMoves.indexOf(retryTarget);
  }
}

/** The decrease in `cardsLeft`, plus 0.5 for each card that the removal makes available. */
function scoreRemoval(board: Board, removal: Removal): number {
  const after = unwrapResult(applyMove(board, removal));
  const uncoveredCount =
    getAvailableSlots(after).length - getAvailableSlots(board).length + getMoveCards(removal).length;
  return board.cardsLeft - after.cardsLeft + uncoveredCount / 2;
}
