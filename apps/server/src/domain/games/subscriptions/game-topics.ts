import type { Reaction } from '@pyramid/core/protocol';
import { playMove, unwrapResult } from '@pyramid/core/rules';
import type { TopicGroup } from '../../../platform/pubsub/pubsub.ts';
import { coalesceByKey } from '../../../platform/scheduler/coalesce.ts';
import type { TaskScheduler } from '../../../platform/scheduler/task-scheduler.ts';
import { decodeMoves } from '../model/encoding.ts';
import { findRun, type Game, replaceRun } from '../model/game.ts';
import type { GameService } from '../service/game-service.ts';
import type { LocalPresence, SubscriptionRegistry } from './subscription-registry.ts';

interface GameMessages {
  changed: [gameId: string, version: number];
  /** `entries` is the part of the log after its first `moveCount` moves, in base64. */
  moved: [gameId: string, version: number, playerId: string, moveCount: number, entries: string];
  /** With `requestsReply`, each receiver publishes its own presence in return. */
  presence: [gameId: string, serverId: string, presence: LocalPresence, requestsReply: boolean];
  /** `blockerIds` have blocked `playerId`, and are not sent the reaction. */
  reaction: [gameId: string, playerId: string, reaction: Reaction, blockerIds: string[]];
}

/** The topics `game:<id>`. A server subscribes to one while a socket of its own watches the game. */
export type GameTopics = TopicGroup<GameMessages>;

interface ReplicationDependencies {
  readonly gameTopics: GameTopics;
  readonly games: GameService;
  readonly subscriptions: SubscriptionRegistry;
  readonly scheduler: TaskScheduler;
}

/**
 * Publishes this server's commits, and merges other servers' commits into the cache, which pushes them. The periodic
 * reconciliation with the database recovers a lost message within a second.
 */
export function startGameReplication({
  gameTopics,
  games,
  subscriptions,
  scheduler,
}: ReplicationDependencies): void {
  subscriptions.on('watchStarted', (gameId) => gameTopics.subscribe(gameId));
  subscriptions.on('watchEnded', (gameId) => gameTopics.unsubscribe(gameId));

  games.on('changed', ({ id, version }) => gameTopics.publish('changed', id, version));
  games.on('moved', ({ id, version }, { playerId, log }, previousRun) => {
    const entries = log.toString('base64', previousRun.log.length);
    gameTopics.publish('moved', id, version, playerId, previousRun.state.moveCount, entries);
  });

  const scheduleReload = coalesceByKey(scheduler, 0, (gameId) => games.readGame(gameId));
  const getWatchedGame = (gameId: string): Game | undefined =>
    subscriptions.isWatched(gameId) ? games.cache.getGame(gameId) : undefined;

  gameTopics.on('changed', (gameId, version) => {
    if ((getWatchedGame(gameId)?.version ?? Infinity) < version) scheduleReload(gameId);
  });
  gameTopics.on('moved', (gameId, version, playerId, moveCount, base64Entries) => {
    const game = getWatchedGame(gameId);
    if (!game) return;
    const run = findRun(game, playerId);
    if (game.version !== version || run?.state.moveCount !== moveCount) {
      scheduleReload(gameId);
      return;
    }
    const entries = Buffer.from(base64Entries, 'base64');
    const state = decodeMoves(entries).reduce(
      (current, move) => unwrapResult(playMove(current, move)),
      run.state,
    );
    games.cache.mergeGame(replaceRun(game, { ...run, state, log: Buffer.concat([run.log, entries]) }));
  });
}
