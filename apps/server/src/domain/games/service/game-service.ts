import { EventEmitter } from 'node:events';
import type { Transaction } from '../../../platform/db/database.ts';
import type { PrismaClient } from '../../../platform/db/generated/client.ts';
import type { RequestError } from '../../../platform/errors/request-error.ts';
import { createBatcher } from '../../../platform/scheduler/batch.ts';
import { type Clock, HOUR_MS } from '../../../platform/time/clock.ts';
import { findRun, type Game, type PlayerRun } from '../model/game.ts';
import { advanceScripts } from '../model/scripts.ts';
import { needsSettlement, settleGame } from '../model/settlement.ts';
import { recordDealViews } from '../store/deal-view-store.ts';
import {
  findGameRows,
  type GameRow,
  hydrateGame,
  listEndedGameIds,
  listOpenGameIds,
  lockGame,
} from '../store/game-read-store.ts';
import { insertGames, saveDeadline, saveGame } from '../store/game-write-store.ts';
import { createLogLoader, type LogLoader } from '../store/log-store.ts';
import { GameCache } from './game-cache.ts';

/** What the feature that owns a kind of game supplies. */
export interface GameKindHandler<KindGame extends Game> {
  /** The access policy for viewers who have no run in the game. Resolves to undefined if the viewer may open it. */
  getAccessError(game: KindGame, viewerId: string | null): Promise<RequestError | undefined>;
  /** Runs exactly once for each game, in the transaction that ends it. Returns the game to save. */
  onCompleted(tx: Transaction, game: KindGame): Promise<KindGame>;
}

type GameUpdate = (game: Game, tx: Transaction) => Game | Promise<Game>;

/** Commits made by this server. The cache's events also cover those of other servers. */
interface CommitEvents {
  changed: [game: Game];
  moved: [game: Game, run: PlayerRun, previousRun: PlayerRun];
  ended: [game: Game];
}

interface GameServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly kinds: { readonly [Kind in Game['kind']]: GameKindHandler<Extract<Game, { kind: Kind }>> };
}

/** The number of a player's ended games whose result pages a rename is pushed to. */
const RECENT_GAME_COUNT = 3;

/** Reads, creates and updates games. Moves take a faster path: see MoveProcessor. */
export class GameService extends EventEmitter<CommitEvents> {
  readonly cache: GameCache;
  readonly #deps: GameServiceDependencies;
  readonly #loadLog: LogLoader;
  /** Batched, because every racer reads at once after a restart. */
  readonly #findRow = createBatcher(async (ids: string[]) => {
    const rows = await findGameRows(this.#deps.prisma, [...new Set(ids)]);
    return (id): GameRow | undefined => rows.find((row) => row.id === id);
  });

  constructor(deps: GameServiceDependencies) {
    super();
    this.#deps = deps;
    this.cache = new GameCache(deps.now);
    this.#loadLog = createLogLoader(deps.prisma);
  }

  /** Reads the game from the database, without settling or caching it. */
  async loadGame(id: string): Promise<Game> {
    const { prisma, now } = this.#deps;
    // Taken before the query, so that it is never ahead of the row.
    const cached = this.cache.getGame(id);
    const stored = await hydrateGame(prisma, await this.#findRow(id), { cached, loadLog: this.#loadLog });
    return advanceScripts(stored, now());
  }

  /** Reads the game from the database, and settles it if it is due. */
  async readGame(id: string): Promise<Game> {
    const game = await this.loadGame(id);
    return needsSettlement(game, this.#deps.now()) ? this.settleGame(id) : this.cache.mergeGame(game);
  }

  /** `afterInsert` runs in the same transaction, and returns the game with whatever it added. */
  async createGame(game: Game, afterInsert: (tx: Transaction) => Promise<Game>): Promise<Game> {
    const created = await this.#deps.prisma.$transaction(async (tx) => {
      await insertGames(tx, [game]);
      return afterInsert(tx);
    });
    return this.cache.mergeGame(created);
  }

  /** Updates of one game are serialized across all servers. If `update` throws, the transaction rolls back. */
  async updateGame(id: string, update: GameUpdate): Promise<Game> {
    // Logs are replayed before the transaction, which on the embedded database blocks every move.
    const cached = this.cache.getGame(id) ?? (await this.loadGame(id));
    const { game, hasChanged, hasEnded } = await this.#deps.prisma.$transaction(async (tx) => {
      const stored = await lockGame(tx, id, cached);
      // One timestamp throughout, so that a bot's log stops exactly where the game does.
      const now = this.#deps.now();
      const previous = advanceScripts(stored, now);
      const updated = settleGame(await update(settleGame(previous, now), tx), now);
      await saveDeadline(tx, updated);
      if (updated === previous) return { game: previous, hasChanged: false, hasEnded: false };

      let saved: Game = { ...updated, version: previous.version + 1 };
      const hasEnded = saved.phase === 'over' && previous.phase !== 'over';
      if (hasEnded) saved = await this.#getKindHandler(saved).onCompleted(tx, saved);
      await saveGame(tx, previous, saved);
      return { game: advanceScripts(saved, now), hasChanged: true, hasEnded };
    });
    if (hasChanged) this.emit('changed', game);
    if (hasEnded) this.emit('ended', game);
    return this.cache.mergeGame(game);
  }

  settleGame(id: string): Promise<Game> {
    return this.updateGame(id, (game) => game);
  }

  /** Applies `update` to each game that is not over in which the player has a run. */
  async updateOpenGames(playerId: string, update: GameUpdate): Promise<void> {
    for (const gameId of await listOpenGameIds(this.#deps.prisma, playerId))
      await this.updateGame(gameId, update);
  }

  /** Increments the version of the player's open and recent games, so that their viewers receive the current name. */
  async refreshPlayerName(playerId: string): Promise<void> {
    const { prisma, now } = this.#deps;
    const copyGame: GameUpdate = (game) => ({ ...game });
    await this.updateOpenGames(playerId, copyGame);
    for (const gameId of await listEndedGameIds(prisma, playerId, now() - HOUR_MS, RECENT_GAME_COUNT))
      await this.updateGame(gameId, copyGame);
  }

  async getAccessError(game: Game, viewerId: string | null): Promise<RequestError | undefined> {
    return findRun(game, viewerId) ? undefined : this.#getKindHandler(game).getAccessError(game, viewerId);
  }

  /** Throws unless the viewer may open the game, and records that the viewer has been shown its deal. */
  async authorizeViewer(game: Game, viewerId: string | null): Promise<void> {
    const error = await this.getAccessError(game, viewerId);
    if (error) throw error;
    if (viewerId !== null) await recordDealViews(this.#deps.prisma, game, [viewerId]);
  }

  #getKindHandler(game: Game): GameKindHandler<Game> {
    return this.#deps.kinds[game.kind];
  }
}
