import { type Board } from '@pyramid/core/rules';
import { getMoveSpots } from '../../domain/board/marks.ts';
import { showCoveringMatchTip } from '../../domain/lesson/covering-match-tip.ts';
import { setLessonGame } from '../../domain/lesson/lesson-game.ts';
import { describeLessonStep, findSafeLessonMove, type LessonStep } from '../../domain/lesson/steps.ts';
import { getRecordMoves } from '../../domain/saved-games/record.ts';
import type { SoloGame } from '../../domain/saved-games/solo-game.svelte.ts';
import { AsyncResult } from '../../domain/solver/async-result.svelte.ts';
import { requestQuickWin } from '../../domain/solver/requests.ts';
import { DeferredValue } from '../../lib/ui/deferred-value.svelte.ts';

/** The lesson on the player's own deal. Construct it inside an effect: it is destroyed with that effect. */
export class LessonController {
  readonly #game: SoloGame;
  readonly #position: AsyncResult<{ board: Board; step: LessonStep }>;

  /** The latest step, which stays while the solver checks the next. */
  readonly position = $derived.by(() => this.#position.latest);
  readonly tutorialSpots = $derived.by(() => {
    const { board } = this.#game.run;
    return getMoveSpots(board, this.position?.board === board ? this.position.step.move : undefined);
  });

  constructor(game: SoloGame, isActive: () => boolean) {
    this.#game = game;
    const painted = new DeferredValue(() => ({
      board: game.run.board,
      record: game.record,
      status: game.status,
    }));

    this.#position = new AsyncResult((signal) => {
      const { board, record, status } = painted.current;
      if (!isActive() || status !== 'playing') return undefined;
      setLessonGame(record);
      const log = getRecordMoves(record);
      const solvePosition = async (position: Board) => (await requestQuickWin(position, signal)).winnable;
      return findSafeLessonMove(board, log, solvePosition).then((move) => ({
        board,
        step: describeLessonStep(board, log, move),
      }));
    });

    $effect(() => {
      if (!isActive()) showCoveringMatchTip(painted.current.board);
    });
  }
}
