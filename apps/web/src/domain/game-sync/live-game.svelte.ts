import type { ErrorAck } from '@pyramid/core/protocol';
import { type Move, playMove, getRuleSet } from '@pyramid/core/rules';
import { m } from '@pyramid/messages';
import { onDestroy } from 'svelte';
import { on } from 'svelte/events';
import { ApiError } from '../../lib/api/client.ts';
import { formatError } from '../../lib/api/error-messages.ts';
import { connection } from '../session/connection.svelte.ts';
import { activeRun } from './active-run.svelte.ts';
import { type GameState, GameSync, type RollbackCause } from './game-sync.ts';
import { getReactiveNow } from '../../lib/time/reactive-now.ts';
import { RunPersistence } from './run-persistence.ts';
import { me } from '../session/me.svelte.ts';
import { showToast } from '../../lib/ui/toast.svelte.ts';
import { RacerBuilder } from './racers.ts';

const POLL_INTERVAL_MS = 50;
const FINISH_TIMEOUT_MS = 3000;

function formatRollback(cause: RollbackCause): string {
  if (cause === 'log-diverged') return m.gameSync_logDiverged();
  return cause === 'game-ended' ? m.gameSync_gameEnded() : formatError(cause);
}

/** The reactive state of a synchronized game. */
export class LiveGame {
  readonly #sync: GameSync;
  readonly #persistence: RunPersistence;
  state: GameState;

  readonly view = $derived.by(() => this.state.game);
  readonly #rulesId = $derived(this.view.rules);
  readonly rules = $derived(getRuleSet(this.#rulesId));
  readonly #racerBuilder = $derived(new RacerBuilder(this.rules));
  readonly racers = $derived.by(() => this.#racerBuilder.buildRacers(this.state));
  readonly ownRacer = $derived(this.racers.find((racer) => racer.isYou));

  constructor(sync: GameSync, persistence: RunPersistence, state: GameState) {
    this.#sync = sync;
    this.#persistence = persistence;
    this.state = $state.raw(state);
  }

  /** The server's time. Reactive, and fixed at `endsAt` when the game is over. */
  get now(): number {
    return this.view.phase === 'over' ? this.view.endsAt : getReactiveNow(this.#sync.clock);
  }

  readonly playMove = (move: Move): void => {
    // Discard `move` if another tab has changed the board on which it was chosen.
    if (this.#persistence.syncFromStorage()) return;
    if (this.ownRacer?.run && !this.ownRacer.end && playMove(this.ownRacer.run, move).ok)
      this.#sync.playMoves(move);
  };

  async finishRun(): Promise<void> {
    // Wait for pending moves to be acknowledged, so that the final score includes them.
    for (let waitedMs = 0; this.state.pending.length > 0; waitedMs += POLL_INTERVAL_MS) {
      if (waitedMs > FINISH_TIMEOUT_MS) throw new ApiError('retry', 'moves-pending');
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
    }
    await me.callApi('POST /games/:id/finish', { params: { id: this.view.id } });
  }
}

/** Subscribes to a game for the lifetime of the component that constructs it. */
export class GameSubscription {
  game = $state.raw<LiveGame>();
  error = $state.raw<ErrorAck>();

  constructor(gameId: string, { glance = false } = {}) {
    const sync = new GameSync(
      connection.socket,
      { gameId, glance },
      {
        onState: (state) => {
          this.error = undefined;
          if (this.game) this.game.state = state;
          else this.game = new LiveGame(sync, persistence, state);
          persistence.saveRun(state);
        },
        onWatchError: (error) => {
          this.error = error;
          this.game = undefined;
          persistence.deleteRun();
        },
        onRollback: (cause) => showToast(formatRollback(cause)),
      },
    );
    const persistence = new RunPersistence(sync, gameId);
    persistence.restoreRun();

    const isPlaying = $derived(this.game?.ownRacer?.end === null && this.game.view.phase !== 'waiting');
    $effect(() => {
      if (glance || !isPlaying) return undefined;
      activeRun.isPlaying = true;
      return () => (activeRun.isPlaying = false);
    });

    const removers = [
      // A suspended page misses events, and its timers are paused.
      on(document, 'visibilitychange', () => document.hidden || sync.refetchGame()),
      on(window, 'storage', () => this.game && persistence.syncFromStorage()),
    ];
    onDestroy(() => {
      for (const removeListener of removers) removeListener();
      sync.close();
    });
  }
}
