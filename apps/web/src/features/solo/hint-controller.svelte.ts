import { type Board, type BoardMove, isRemoval } from '@pyramid/core/rules';
import type { Solution } from '@pyramid/core/solver';
import { m } from '@pyramid/messages';
import { untrack } from 'svelte';
import { getMoveSpots } from '../../domain/board/marks.ts';
import { describeStep, splitIntoSteps } from '../../domain/board/steps.ts';
import { AsyncResult } from '../../domain/solver/async-result.svelte.ts';
import { requestStrandedCard, requestReview, requestQuickWin } from '../../domain/solver/requests.ts';
import { capitalizeText } from '../../lib/i18n/format.ts';
import { DeferredValue } from '../../lib/ui/deferred-value.svelte.ts';
import { showToast } from '../../lib/ui/toast.svelte.ts';
import { type HintPlan, buildHintPlan, getPositionKey } from './hint-plan.ts';
import { showWinnableIndicator } from './preferences.ts';
import { getRecordMoves, isInProgress } from '../../domain/saved-games/record.ts';
import type { SoloGame } from '../../domain/saved-games/solo-game.svelte.ts';

type Winnability = Pick<Solution, 'winnable' | 'moves'>;

/** The solver's results for a solo game. Construct it inside an effect: it is destroyed with that effect. */
export class HintController {
  readonly #game: SoloGame;
  readonly #board = $derived.by(() => this.#game.run.board);
  readonly #paintedBoard: DeferredValue<Board>;

  /**
   * The cached winning line, reused while the player follows it. Solving each position anew could produce
   * a cycle.
   */
  #plan?: HintPlan;
  /** The displayed part of `#plan`, up to the next removal, so that one hint covers consecutive draws. */
  #displayedStep = $state.raw<HintPlan>();
  #hintRequestedBoard = $state.raw<Board>();
  #lossReportedBoard = $state.raw<Board>();

  readonly isHintPending = $derived(this.#hintRequestedBoard === this.#board);
  readonly isLossReportedByHint = $derived(this.#lossReportedBoard === this.#board);
  readonly hintedSpots = $derived(
    getMoveSpots(this.#board, this.#displayedStep?.get(getPositionKey(this.#board))?.[0]),
  );

  /** Whether the position is winnable. Requested only for the indicator or a pending hint. */
  readonly winnability = new AsyncResult((signal) =>
    showWinnableIndicator.current || this.isHintPending
      ? this.#solvePosition(this.#board, signal)
      : undefined,
  );

  /** Requested for every position, because it uses only visible cards and so does not count as a hint. */
  readonly strandedCard = new AsyncResult((signal) =>
    requestStrandedCard(this.#paintedBoard.current, signal),
  );

  readonly strandedSpots = $derived.by(() => {
    const stranded = this.strandedCard.latest;
    return stranded
      ? [stranded.card, ...stranded.partners].map((card) => this.#board.deck.indexOf(card))
      : undefined;
  });

  readonly isLost = $derived(this.isLossReportedByHint || !!this.strandedCard.latest);

  /** The review that locates the losing move. Requested only while `isLost` is true. */
  readonly verdict = new AsyncResult((signal) => {
    const { record } = this.#game;
    return this.isLost ? requestReview({ ...record, moves: getRecordMoves(record) }, signal) : undefined;
  });

  constructor(game: SoloGame) {
    this.#game = game;
    this.#paintedBoard = new DeferredValue(() => game.run.board);
    $effect(() => {
      const winnability = this.winnability.current;
      if (winnability && this.isHintPending) untrack(() => this.#resolveHint(winnability));
    });
    // The indicator counts as a hint once it has given a verdict on a move of this game.
    $effect(() => {
      const hasVerdict =
        showWinnableIndicator.current && typeof this.winnability.current?.winnable === 'boolean';
      untrack(() => hasVerdict && isInProgress(game.run) && !game.record.hinted && game.markHinted());
    });
  }

  requestHint(): void {
    this.#hintRequestedBoard = this.#board;
  }

  /** Undoes moves back to the last winnable position. */
  undoToWinnablePosition(): void {
    const verdict = this.verdict.current;
    if (verdict?.verdict !== 'lost' || this.#game.syncFromStorage()) return;
    this.#game.markHinted();
    for (let undoCount = 0; undoCount < verdict.undos; undoCount++) this.#game.playMove('undo');
  }

  async #solvePosition(board: Board, signal: AbortSignal): Promise<Winnability> {
    const plannedMoves = this.#plan?.get(getPositionKey(board));
    if (plannedMoves) return { winnable: true, moves: plannedMoves };
    const solution = await requestQuickWin(board, signal);
    if (solution.moves) this.#plan = buildHintPlan(board, solution.moves);
    return solution;
  }

  #resolveHint({ winnable, moves }: Winnability): void {
    this.#hintRequestedBoard = undefined;
    if (winnable === null) {
      showToast(m.solo_hintUndecided());
      return;
    }
    if (moves) this.#showHint(moves);
    else this.#lossReportedBoard = this.#board;
    this.#game.markHinted();
  }

  #showHint(winningMoves: BoardMove[]): void {
    const [step = []] = splitIntoSteps(winningMoves);
    this.#displayedStep = buildHintPlan(this.#board, step);
    // If the step has draws, describe only those: its removal would reveal a stock card.
    const stockMoves = step.filter((move) => !isRemoval(move));
    showToast(capitalizeText(describeStep(stockMoves.length > 0 ? stockMoves : step)));
  }
}
