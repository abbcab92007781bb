import { moveSchema, unwatchSchema, watchSchema } from '@pyramid/core/protocol';
import { buildGameView } from '../../domain/games/model/view.ts';
import type { MoveProcessor } from '../../domain/games/moves/move-processor.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import type { PresenceTracker } from '../../domain/games/subscriptions/presence-tracker.ts';
import type { SubscriptionRegistry } from '../../domain/games/subscriptions/subscription-registry.ts';
import { createErrorAck } from '../../platform/errors/request-error.ts';
import type { LimitFactory } from '../../platform/rate-limit/limit-factory.ts';
import type { CapacityCheck } from '../../platform/rate-limit/load-shedding.ts';
import type { Client } from '../../platform/sockets/client.ts';
import type { SocketServer } from '../../platform/sockets/socket-server.ts';
import type { Clock } from '../../platform/time/clock.ts';
import type { WatchQuota } from './watch-quota.ts';

export interface PlayEventDependencies {
  readonly now: Clock;
  readonly games: GameService;
  readonly subscriptions: SubscriptionRegistry;
  readonly moveProcessor: MoveProcessor;
  readonly presence: PresenceTracker;
  readonly hasCapacity: CapacityCheck;
  readonly limits: LimitFactory;
}

const MAX_WATCHED_GAMES = 100;
/** A `watch` reads the database and sends a whole game. */
const WATCH_COST = 4;

export function registerPlayEvents(
  sockets: SocketServer,
  watchQuota: WatchQuota,
  { now, games, subscriptions, moveProcessor, presence, hasCapacity, limits }: PlayEventDependencies,
): void {
  const maxGameCount = limits.resolveLimit(MAX_WATCHED_GAMES);

  // A `watch` awaits the database, and a later `unwatch` from the same socket must not overtake it.
  const lastTasks = new WeakMap<Client, Promise<unknown>>();
  function runInOrder<Output>(client: Client, task: () => Output | Promise<Output>): Promise<Output> {
    const output = Promise.resolve(lastTasks.get(client)).then(task, task);
    // Only the completion is retained, because the output of a `watch` holds a whole game.
    lastTasks.set(
      client,
      output.then(
        () => null,
        () => null,
      ),
    );
    return output;
  }

  function stopWatching(client: Client, gameId: string): void {
    subscriptions.unsubscribe(client, gameId);
    watchQuota.releaseCharge(client, gameId);
  }

  sockets.addEvent('watch', { schema: watchSchema, cost: WATCH_COST }, ({ gameId, glance }, client) =>
    runInOrder(client, async () => {
      const watchedIds = subscriptions.getGameIds(client);
      if (watchedIds.size >= maxGameCount && !watchedIds.has(gameId))
        return createErrorAck('watch-limit', { maxGameCount });
      const { playerId } = client.data;
      // Any client with a session may be a racer who is reconnecting.
      if (!hasCapacity(playerId === null || glance ? 'normal' : 'high')) return createErrorAck('overloaded');
      const stored = await games.readGame(gameId);
      await games.authorizeViewer(stored, playerId);
      if (client.disconnected) return createErrorAck('unavailable');

      // Merged again, so that no update falls between this view and the first push.
      const game = games.cache.mergeGame(stored);
      if (!watchQuota.tryCharge(client, sockets.getClientAddress(client), game))
        return createErrorAck('watch-quota');
      subscriptions.subscribe(client, gameId, { glance });
      return {
        ok: true,
        game: buildGameView(game, playerId, now()),
        presence: presence.getPresence(game),
        viewerId: playerId,
      };
    }),
  );

  sockets.addEvent('unwatch', { schema: unwatchSchema, cost: 1 }, ({ gameId }, client) =>
    runInOrder(client, () => {
      stopWatching(client, gameId);
      return { ok: true };
    }),
  );

  sockets.addEvent(
    'move',
    { schema: moveSchema, cost: 1, isUnpaced: true },
    (move, { id, data: { playerId } }) =>
      playerId === null ? createErrorAck('player-required') : moveProcessor.submitMove(move, playerId, id),
  );

  sockets.io.on('connection', (client) => {
    client.on('disconnect', () =>
      subscriptions.getGameIds(client).forEach((gameId) => stopWatching(client, gameId)),
    );
  });
}
