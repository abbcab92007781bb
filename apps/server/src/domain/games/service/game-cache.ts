import { EventEmitter } from 'node:events';
import type { Clock } from '../../../platform/time/clock.ts';
import { findRun, type Game, getGhost, listAllRuns, replaceRun } from '../model/game.ts';
import { dropUndoStacks, estimateGameBytes } from '../model/memory.ts';

interface GameCacheEvents {
  /** Any change except a move. */
  changed: [game: Game, previous: Game | undefined];
  /** `senderId` is the socket that sent the moves. It receives acknowledgements instead of a push. */
  moved: [game: Game, previous: Game, senderId: string | undefined];
}

const IDLE_TIMEOUT_MS = 60_000;
/** For all games that are not pinned. `WatchQuota` bounds the others. */
const MAX_UNPINNED_BYTES = 16 * 1024 * 1024;

/** The newest committed state of each game that this server has read or written. It emits every difference. */
export class GameCache extends EventEmitter<GameCacheEvents> {
  readonly #now: Clock;
  readonly #games = new Map<string, Game>();
  readonly #pinnedIds = new Set<string>();
  /** The games that may be evicted, least recently used first. */
  readonly #unpinned = new Map<string, { byteCount: number; usedAt: number }>();
  #unpinnedBytes = 0;

  constructor(now: Clock) {
    super();
    this.#now = now;
  }

  getGame(id: string): Game | undefined {
    return this.#games.get(id);
  }

  /** Reads and writes complete in any order. Versions and logs only grow, so the greater of each is kept. */
  mergeGame(incoming: Game, senderId?: string): Game {
    const cached = this.getGame(incoming.id);
    const game = dropUndoStacks(
      cached && cached.version > incoming.version ? mergeLogs(cached, incoming) : mergeLogs(incoming, cached),
    );
    this.#games.set(game.id, game);
    if (!this.#pinnedIds.has(game.id)) this.#markUsed(game);

    if (game.version !== cached?.version || getGhost(game)?.run.end !== getGhost(cached)?.run.end)
      this.emit('changed', game, cached);
    else if (countAllMoves(game) > countAllMoves(cached)) this.emit('moved', game, cached, senderId);
    return game;
  }

  /** A pinned game is never evicted. */
  pinGame(id: string): void {
    this.#pinnedIds.add(id);
    this.#removeUnpinned(id);
  }

  unpinGame(id: string): void {
    this.#pinnedIds.delete(id);
    const game = this.getGame(id);
    if (game) this.#markUsed(game);
  }

  evictIdleGames(): void {
    const idleSince = this.#now() - IDLE_TIMEOUT_MS;
    for (const [id, { usedAt }] of this.#unpinned) if (usedAt < idleSince) this.#evictGame(id);
  }

  #markUsed(game: Game): void {
    const byteCount = estimateGameBytes(game);
    this.#removeUnpinned(game.id);
    this.#unpinnedBytes += byteCount;
    for (const id of this.#unpinned.keys()) {
      if (this.#unpinnedBytes <= MAX_UNPINNED_BYTES) break;
      this.#evictGame(id);
    }
    this.#unpinned.set(game.id, { byteCount, usedAt: this.#now() });
  }

  #removeUnpinned(id: string): void {
    this.#unpinnedBytes -= this.#unpinned.get(id)?.byteCount ?? 0;
    this.#unpinned.delete(id);
  }

  #evictGame(id: string): void {
    this.#removeUnpinned(id);
    this.#games.delete(id);
  }
}

const countAllMoves = (game: Game): number =>
  listAllRuns(game).reduce((sum, run) => sum + run.state.moveCount, 0);

/** Returns `newer` with each log that is longer in `other`. */
function mergeLogs(newer: Game, other: Game | undefined): Game {
  if (!other) return newer;
  let game = newer;
  for (const run of newer.runs) {
    const otherRun = findRun(other, run.playerId);
    // An ended run keeps its log: this server may have advanced a bot after another server ended its run.
    if (otherRun && !run.end && otherRun.state.moveCount > run.state.moveCount)
      game = replaceRun(game, { ...run, log: otherRun.log, state: otherRun.state });
  }
  if (game.kind === 'race' || other.version !== game.version) return game;
  const otherGhost = getGhost(other);
  const isOtherGhostAhead = (otherGhost?.run.log.length ?? 0) > (game.ghost?.run.log.length ?? Infinity);
  return isOtherGhostAhead ? { ...game, ghost: otherGhost } : game;
}
