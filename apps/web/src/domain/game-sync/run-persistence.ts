import type { GameState, GameSync } from './game-sync.ts';
import { type OwnLog, getOwnLog } from './own-log.ts';
import { buildDailyView, storedRuns } from './stored-runs.ts';

const serializeLog = (log?: OwnLog): string =>
  log ? [log.deck, log.moves.join(), log.pending.join()].join('|') : '';

/** Persists the viewer's open run of one game in localStorage, for reloads and other tabs. */
export class RunPersistence {
  readonly #sync: GameSync;
  readonly #gameId: string;
  /** The log that this tab last read or wrote. A different stored value was written by another tab. */
  #lastSerializedLog = '';

  constructor(sync: GameSync, gameId: string) {
    this.#sync = sync;
    this.#gameId = gameId;
  }

  /** Restores a daily immediately. A race waits for the server, because the opponents' runs are not stored. */
  restoreRun(): void {
    const storedRun = storedRuns.find(this.#gameId);
    if (storedRun?.day)
      this.#sync.restoreSnapshot(buildDailyView(storedRun, storedRun.day), storedRun.playerId);
  }

  /** Merges the moves stored by another tab or an earlier page load. Returns whether the state changed. */
  syncFromStorage(): boolean {
    const storedRun = storedRuns.find(this.#gameId);
    if (!storedRun || serializeLog(storedRun) === this.#lastSerializedLog) return false;
    this.#lastSerializedLog = serializeLog(storedRun);
    return this.#sync.mergeOwnLog(storedRun);
  }

  saveRun(state: GameState): void {
    const { id, rules, day, startsAt, endsAt } = state.game;
    const log = getOwnLog(state);
    if (!log || startsAt === null) {
      storedRuns.remove(id);
      return;
    }
    // If `syncFromStorage` changes the state, `saveRun` is called again with the newer one.
    if (this.syncFromStorage() || serializeLog(log) === this.#lastSerializedLog) return;

    this.#lastSerializedLog = serializeLog(log);
    const [serverTime, deviceTime] = [Math.round(this.#sync.clock.now()), Date.now()];
    storedRuns.put({ version: 1, id, rules, day, startsAt, endsAt, serverTime, deviceTime, ...log });
  }

  deleteRun(): void {
    storedRuns.remove(this.#gameId);
  }
}
