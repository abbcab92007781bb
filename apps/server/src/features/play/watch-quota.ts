import { findRun, type Game } from '../../domain/games/model/game.ts';
import { estimateGameBytes } from '../../domain/games/model/memory.ts';
import type { GameCache } from '../../domain/games/service/game-cache.ts';
import type { LimitFactory } from '../../platform/rate-limit/limit-factory.ts';
import type { Client } from '../../platform/sockets/client.ts';

/** About 200,000 moves of runs in progress. */
const MAX_BYTES = 32 * 1024 * 1024;
/** Games grow while they are watched. Beyond this multiple of the limit, their sockets are closed. */
const OVERRUN_FACTOR = 1.25;
const SUBSCRIPTION_BYTES = 400;

interface Account {
  readonly key: string;
  /** A game counts once, however many sockets watch it. */
  readonly games: Map<string, { byteCount: number; readonly clients: Set<Client> }>;
  byteCount: number;
}

/**
 * Bounds the memory of the games that one address keeps in the cache by watching them. An address has one account for
 * its players' own games and one for all others, so that other people's long games cannot keep it from playing.
 */
export class WatchQuota {
  readonly #cache: GameCache;
  readonly #maxBytes: number;
  readonly #accounts = new Map<string, Account>();
  readonly #accountsByClient = new WeakMap<Client, Map<string, Account>>();

  constructor(cache: GameCache, limits: LimitFactory) {
    this.#cache = cache;
    this.#maxBytes = limits.resolveLimit(MAX_BYTES);
  }

  /** Returns false, and charges nothing, if `game` does not fit. Idempotent. */
  tryCharge(client: Client, address: string, game: Game): boolean {
    if (this.#maxBytes === Infinity || this.#accountsByClient.get(client)?.has(game.id)) return true;
    const key = `${address} ${findRun(game, client.data.playerId) ? 'own' : 'other'}`;
    const account = this.#accounts.get(key) ?? { key, games: new Map(), byteCount: 0 };
    const gameBytes = account.games.has(game.id) ? 0 : estimateGameBytes(game);
    if (account.byteCount + gameBytes + SUBSCRIPTION_BYTES > this.#maxBytes) return false;
    this.#addCharge(account, client, game.id, gameBytes);
    return true;
  }

  releaseCharge(client: Client, gameId: string): void {
    const account = this.#accountsByClient.get(client)?.get(gameId);
    const charge = account?.games.get(gameId);
    if (!account || !charge) return;
    this.#accountsByClient.get(client)?.delete(gameId);
    charge.clients.delete(client);
    account.byteCount -= SUBSCRIPTION_BYTES;
    if (charge.clients.size > 0) return;
    account.byteCount -= charge.byteCount;
    account.games.delete(gameId);
    if (account.games.size === 0) this.#accounts.delete(account.key);
  }

  /** Updates each game's size. A closed socket reconnects, and can watch again as many of its games as fit. */
  recountGames(): void {
    for (const account of this.#accounts.values()) {
      for (const [gameId, charge] of account.games) {
        const game = this.#cache.getGame(gameId);
        const byteCount = game ? estimateGameBytes(game) : charge.byteCount;
        account.byteCount += byteCount - charge.byteCount;
        charge.byteCount = byteCount;
      }
      if (account.byteCount <= OVERRUN_FACTOR * this.#maxBytes) continue;
      const clients = new Set(account.games.values().flatMap((charge) => charge.clients));
      for (const client of clients) client.conn.close(true);
    }
  }

  #addCharge(account: Account, client: Client, gameId: string, gameBytes: number): void {
    account.games.getOrInsert(gameId, { byteCount: gameBytes, clients: new Set() }).clients.add(client);
    account.byteCount += gameBytes + SUBSCRIPTION_BYTES;
    this.#accounts.set(account.key, account);
    this.#accountsByClient.getOrInsertComputed(client, () => new Map()).set(gameId, account);
  }
}
