import {
  isRemoval,
  type Move,
  createInitialBoard,
  playMove,
  startRun,
  unwrapResult,
} from '@pyramid/core/rules';
import type { Solution } from '@pyramid/core/solver';
import { untrack } from 'svelte';
import type { LinkedGame } from '../../domain/deal/link.ts';
import { markDealRevealed } from '../../domain/saved-games/revealed-deals.ts';
import { AsyncResult } from '../../domain/solver/async-result.svelte.ts';
import { requestReview, requestShortestWin } from '../../domain/solver/requests.ts';
import type { SerializedReview } from '../../domain/solver/solver.worker.ts';
import { type Line, readReviewPosition, writeReviewPosition } from './review-url.ts';

/** The playback delay before a removal, during which its cards are highlighted. */
const REMOVAL_DELAY_MS = 900;
const DRAW_DELAY_MS = 350;

/** The state of the review page. It creates effects, so construct it during component initialization. */
export class Review {
  readonly game: Required<LinkedGame>;
  readonly verdict: AsyncResult<SerializedReview>;
  readonly solution: AsyncResult<Solution>;

  /** Undefined until the player, the solver's verdict or the URL selects a position. */
  #position = $state.raw(readReviewPosition());
  isPlaying = $state(false);

  readonly mistake = $derived.by(() => {
    const verdict = this.verdict.current;
    return verdict?.verdict === 'lost' ? verdict : undefined;
  });

  /** A line that the game does not have, as in an edited URL, falls back to the default. */
  readonly line = $derived.by((): Line => {
    if (this.game.moves.length === 0) return 'shortest';
    const line = this.#position?.line ?? 'played';
    return line === 'better' && this.verdict.current && !this.mistake ? 'played' : line;
  });

  readonly moves = $derived.by((): readonly Move[] => {
    const { line, mistake, game } = this;
    if (line === 'shortest') return this.solution.current?.moves ?? [];
    return line === 'better' && mistake
      ? [...game.moves.slice(0, mistake.at), ...mistake.instead]
      : game.moves;
  });

  /** The number of `moves` that are applied to `board`. */
  readonly moveIndex = $derived(Math.min(this.#position?.moveIndex ?? 0, this.moves.length));

  /** The board after each move, cached so that `seek` does not replay the line. */
  readonly #boards = $derived.by(() => {
    let run = startRun(this.game.rules, this.game.deck);
    return this.moves.map((move) => (run = unwrapResult(playMove(run, move))).board);
  });

  readonly board = $derived.by(
    () => this.#boards[this.moveIndex - 1] ?? createInitialBoard(this.game.rules, this.game.deck),
  );
  readonly nextMove = $derived.by(() => this.moves[this.moveIndex]);
  readonly isAtMistake = $derived.by(() => this.line === 'played' && this.moveIndex === this.mistake?.at);

  constructor(game: Required<LinkedGame>) {
    const hasMoves = game.moves.length > 0;
    this.game = game;
    markDealRevealed(game.deck);
    this.verdict = new AsyncResult((signal) => (hasMoves ? requestReview(game, signal) : undefined));
    this.solution = new AsyncResult((signal) =>
      requestShortestWin(createInitialBoard(game.rules, game.deck), signal),
    );

    // Seek to the losing move when the solver reports it, unless a position is already selected.
    $effect(() => {
      const { mistake } = this;
      if (mistake && !this.#position) untrack(() => this.seek(mistake.at));
    });

    $effect(() => {
      if (this.#position) writeReviewPosition(this.#position);
    });

    $effect(() => {
      const { isPlaying, nextMove, moveIndex } = this;
      if (!isPlaying || !nextMove) return;
      const timer = setTimeout(
        () => this.#advancePlayback(moveIndex + 1),
        isRemoval(nextMove) ? REMOVAL_DELAY_MS : DRAW_DELAY_MS,
      );
      return () => clearTimeout(timer);
    });
  }

  seek(moveIndex: number): void {
    this.#position = { line: this.line, moveIndex: Math.min(Math.max(moveIndex, 0), this.moves.length) };
    this.isPlaying = false;
  }

  /** `shortest` plays from the start. The other lines open at the losing move, if there is one. */
  selectLine(line: Line): void {
    this.#position = { line, moveIndex: line === 'shortest' ? 0 : (this.mistake?.at ?? 0) };
    this.isPlaying = line === 'shortest';
  }

  togglePlayback(): void {
    if (!this.nextMove) this.#position = { line: this.line, moveIndex: 0 };
    this.isPlaying = !this.isPlaying;
  }

  #advancePlayback(moveIndex: number): void {
    this.#position = { line: this.line, moveIndex };
    this.isPlaying = this.nextMove !== undefined && !this.isAtMistake;
  }
}
