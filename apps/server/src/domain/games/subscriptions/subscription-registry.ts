import { EventEmitter } from 'node:events';
import type { Client } from '../../../platform/sockets/client.ts';
import type { Game } from '../model/game.ts';

interface GameSubscribers {
  /** The viewer that each socket counts as, or null for a socket that watches with `glance`. */
  readonly viewerIdByClient: Map<Client, string | null>;
  /** Several tabs count as one viewer, who leaves only when the last one closes. */
  readonly clientCountByViewerId: Map<string, number>;
  /** Finds a racer's sockets without scanning the spectators. Includes sockets that watch with `glance`. */
  readonly clientsByPlayerId: Map<string, Client[]>;
}

/** The viewers of a game on one server. */
export interface LocalPresence {
  readonly presentPlayerIds: readonly string[];
  readonly spectatorCount: number;
}

interface SubscriptionEvents {
  viewerJoined: [gameId: string, viewerId: string];
  viewerLeft: [gameId: string, viewerId: string];
  /** The game has gained its first socket on this server. */
  watchStarted: [gameId: string];
  /** The game has lost its last one. */
  watchEnded: [gameId: string];
}

/** Which sockets of this server watch which games. */
export class SubscriptionRegistry extends EventEmitter<SubscriptionEvents> {
  readonly #subscribersByGameId = new Map<string, GameSubscribers>();
  readonly #gameIdsByClient = new WeakMap<Client, Set<string>>();

  listWatchedGameIds(): string[] {
    return [...this.#subscribersByGameId.keys()];
  }

  isWatched(gameId: string): boolean {
    return this.#subscribersByGameId.has(gameId);
  }

  isPresent(gameId: string, playerId: string): boolean {
    return this.#subscribersByGameId.get(gameId)?.clientCountByViewerId.has(playerId) ?? false;
  }

  /** Includes players who watch with `glance`. */
  listPlayerIds(gameId: string): string[] {
    return [...(this.#subscribersByGameId.get(gameId)?.clientsByPlayerId.keys() ?? [])];
  }

  listRacerClients({ id, runs }: Game): Client[] {
    const clientsByPlayerId = this.#subscribersByGameId.get(id)?.clientsByPlayerId;
    const clients = [];
    for (const { playerId } of runs) clients.push(...(clientsByPlayerId?.get(playerId) ?? []));
    return clients;
  }

  listSpectatorClients(game: Game): Client[] {
    const racers = this.listRacerClients(game);
    const clients = this.#subscribersByGameId.get(game.id)?.viewerIdByClient;
    if (!clients || clients.size === racers.length) return [];
    return [...clients.keys()].filter((client) => !racers.includes(client));
  }

  countClients(gameId: string): number {
    return this.#subscribersByGameId.get(gameId)?.viewerIdByClient.size ?? 0;
  }

  getGameIds(client: Client): ReadonlySet<string> {
    return this.#gameIdsByClient.get(client) ?? new Set();
  }

  getLocalPresence({ id, runs }: Game): LocalPresence {
    const presentPlayerIds = runs
      .map((run) => run.playerId)
      .filter((playerId) => this.isPresent(id, playerId));
    const viewerCount = this.#subscribersByGameId.get(id)?.clientCountByViewerId.size ?? 0;
    return { presentPlayerIds, spectatorCount: viewerCount - presentPlayerIds.length };
  }

  subscribe(client: Client, gameId: string, { glance }: { glance: boolean }): void {
    const wasWatched = this.isWatched(gameId);
    const subscribers = this.#subscribersByGameId.getOrInsertComputed(gameId, () => ({
      viewerIdByClient: new Map(),
      clientCountByViewerId: new Map(),
      clientsByPlayerId: new Map(),
    }));
    this.#gameIdsByClient.getOrInsertComputed(client, () => new Set()).add(gameId);
    const previousViewerId = subscribers.viewerIdByClient.get(client);
    const viewerId = glance ? null : (client.data.playerId ?? client.id);
    subscribers.viewerIdByClient.set(client, viewerId);
    indexByPlayer(subscribers, client, true);
    if (!wasWatched) this.emit('watchStarted', gameId);
    this.#changeClientCount(gameId, subscribers, viewerId, 1);
    this.#changeClientCount(gameId, subscribers, previousViewerId, -1);
  }

  unsubscribe(client: Client, gameId: string): void {
    const subscribers = this.#subscribersByGameId.get(gameId);
    if (!subscribers) return;
    this.#gameIdsByClient.get(client)?.delete(gameId);
    const viewerId = subscribers.viewerIdByClient.get(client);
    subscribers.viewerIdByClient.delete(client);
    indexByPlayer(subscribers, client, false);
    if (subscribers.viewerIdByClient.size === 0) this.#subscribersByGameId.delete(gameId);
    this.#changeClientCount(gameId, subscribers, viewerId, -1);
    if (!this.isWatched(gameId)) this.emit('watchEnded', gameId);
  }

  #changeClientCount(
    gameId: string,
    { clientCountByViewerId }: GameSubscribers,
    viewerId: string | null | undefined,
    change: 1 | -1,
  ): void {
    if (!viewerId) return;
    const previousCount = clientCountByViewerId.get(viewerId) ?? 0;
    if (previousCount + change === 0) {
      clientCountByViewerId.delete(viewerId);
      this.emit('viewerLeft', gameId, viewerId);
    } else {
      clientCountByViewerId.set(viewerId, previousCount + change);
      if (previousCount === 0) this.emit('viewerJoined', gameId, viewerId);
    }
  }
}

function indexByPlayer({ clientsByPlayerId }: GameSubscribers, client: Client, isSubscribed: boolean): void {
  const { playerId } = client.data;
  if (playerId === null) return;
  const clients = (clientsByPlayerId.get(playerId) ?? []).filter((other) => other !== client);
  if (isSubscribed) clients.push(client);
  if (clients.length > 0) clientsByPlayerId.set(playerId, clients);
  else clientsByPlayerId.delete(playerId);
}
