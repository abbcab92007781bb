import { isDeepStrictEqual } from 'node:util';
import type { Presence } from '@pyramid/core/protocol';
import { coalesceByKey } from '../../../platform/scheduler/coalesce.ts';
import type { TaskScheduler } from '../../../platform/scheduler/task-scheduler.ts';
import { encodeEvent } from '../../../platform/sockets/packets.ts';
import type { Clock } from '../../../platform/time/clock.ts';
import type { Game } from '../model/game.ts';
import type { GameCache } from '../service/game-cache.ts';
import type { GameBroadcaster } from './game-broadcaster.ts';
import type { GameTopics } from './game-topics.ts';
import type { LocalPresence, SubscriptionRegistry } from './subscription-registry.ts';

/** Presence changes constantly among many spectators, and each push goes to all of them. */
const getPushDelayMs = (clientCount: number): number => Math.min(1500, Math.max(250, clientCount));

/** Servers that watch the same game repeat their presence at this interval. */
const HEARTBEAT_INTERVAL_MS = 3000;
/** A server that has published nothing for this long is presumed dead. */
const HEARTBEAT_TIMEOUT_MS = 8000;

interface RemotePresence {
  readonly presence: LocalPresence;
  readonly receivedAt: number;
}

interface PresenceDependencies {
  readonly serverId: string;
  readonly isClustered: boolean;
  readonly gameTopics: GameTopics;
  readonly cache: GameCache;
  readonly subscriptions: SubscriptionRegistry;
  readonly broadcaster: GameBroadcaster;
  readonly scheduler: TaskScheduler;
  readonly now: Clock;
}

/** Tracks the viewers, on all servers, of each game that is watched on this one. */
export class PresenceTracker {
  readonly #deps: PresenceDependencies;
  /** By game id, then by server id. */
  readonly #remote = new Map<string, Map<string, RemotePresence>>();
  /** Newly watched games whose other servers may not have replied yet. Their racers are presumed present. */
  readonly #unconfirmedGameIds = new Set<string>();
  readonly #schedulePush: (gameId: string) => void;

  constructor(deps: PresenceDependencies) {
    this.#deps = deps;
    this.#schedulePush = coalesceByKey(
      deps.scheduler,
      (gameId) => getPushDelayMs(deps.subscriptions.countClients(gameId)),
      (gameId) => this.#pushPresence(gameId),
    );
  }

  start(): void {
    const { gameTopics, cache, subscriptions, scheduler } = this.#deps;
    const handleLocalChange = (gameId: string): void => {
      this.#schedulePush(gameId);
      this.#publishPresence(gameId, false);
    };
    subscriptions.on('viewerJoined', handleLocalChange).on('viewerLeft', handleLocalChange);
    if (this.#deps.isClustered)
      subscriptions.on('watchStarted', (gameId) => this.#unconfirmedGameIds.add(gameId));
    // Taking or leaving a seat turns a spectator into a player, or the reverse.
    cache.on('changed', ({ id }, previous) => {
      if (previous?.phase === 'waiting' && subscriptions.isWatched(id)) handleLocalChange(id);
    });
    gameTopics.on('subscribed', (gameId) => this.#publishPresence(gameId, true));
    gameTopics.on('presence', (gameId, serverId, presence, requestsReply) => {
      if (!subscriptions.isWatched(gameId)) return;
      this.#mergeRemote(gameId, serverId, presence);
      if (requestsReply) this.#publishPresence(gameId, false);
    });
    scheduler.runEvery(HEARTBEAT_INTERVAL_MS, () => this.#runHeartbeat());
  }

  getPresence(game: Game): Presence {
    const remote =
      this.#remote
        .get(game.id)
        ?.values()
        .map(({ presence }) => presence) ?? [];
    const all = [this.#deps.subscriptions.getLocalPresence(game), ...remote];
    const isUnconfirmed = this.#unconfirmedGameIds.has(game.id);
    return {
      gameId: game.id,
      present: game.runs
        .map((run) => run.playerId)
        .filter((id) => isUnconfirmed || all.some(({ presentPlayerIds }) => presentPlayerIds.includes(id))),
      spectators: all.reduce((sum, { spectatorCount }) => sum + spectatorCount, 0),
    };
  }

  #pushPresence(gameId: string): void {
    const { cache, subscriptions, broadcaster } = this.#deps;
    this.#unconfirmedGameIds.delete(gameId);
    const game = subscriptions.isWatched(gameId) && cache.getGame(gameId);
    if (game) broadcaster.broadcastPacket(game, 'presence', encodeEvent('presence', this.getPresence(game)));
  }

  #publishPresence(gameId: string, requestsReply: boolean): void {
    const { serverId, gameTopics, cache, subscriptions } = this.#deps;
    const game = cache.getGame(gameId);
    if (game)
      gameTopics.publish('presence', gameId, serverId, subscriptions.getLocalPresence(game), requestsReply);
  }

  #mergeRemote(gameId: string, serverId: string, presence: LocalPresence): void {
    const servers = this.#remote.getOrInsertComputed(gameId, () => new Map());
    if (!isDeepStrictEqual(servers.get(serverId)?.presence, presence)) this.#schedulePush(gameId);
    servers.set(serverId, { presence, receivedAt: this.#deps.now() });
  }

  /** Covers only games that another server also watches, so a game confined to one server causes no traffic. */
  #runHeartbeat(): void {
    const { subscriptions, now } = this.#deps;
    for (const [gameId, servers] of this.#remote) {
      const expired = [...servers].filter(([, { receivedAt }]) => now() - receivedAt >= HEARTBEAT_TIMEOUT_MS);
      for (const [serverId] of expired) servers.delete(serverId);
      if (expired.length > 0) this.#schedulePush(gameId);
      const isWatched = subscriptions.isWatched(gameId);
      if (servers.size === 0 || !isWatched) this.#remote.delete(gameId);
      // An expired server may only have been suspended, and then replies when it resumes.
      if (isWatched) this.#publishPresence(gameId, expired.length > 0);
    }
  }
}
