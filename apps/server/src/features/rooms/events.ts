import { reactSchema } from '@pyramid/core/protocol';
import { findRun } from '../../domain/games/model/game.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import type { GameBroadcaster } from '../../domain/games/subscriptions/game-broadcaster.ts';
import type { GameTopics } from '../../domain/games/subscriptions/game-topics.ts';
import type { SubscriptionRegistry } from '../../domain/games/subscriptions/subscription-registry.ts';
import { listBlockerIds } from '../../domain/players/block-store.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createErrorAck } from '../../platform/errors/request-error.ts';
import { encodeEvent } from '../../platform/sockets/packets.ts';
import type { SocketServer } from '../../platform/sockets/socket-server.ts';
import type { Clock } from '../../platform/time/clock.ts';

export interface RoomEventDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly games: GameService;
  readonly subscriptions: SubscriptionRegistry;
  readonly broadcaster: GameBroadcaster;
  readonly gameTopics: GameTopics;
}

const REACTION_INTERVAL_MS = 1000;

/** Reactions are fixed phrases that a seated player sends to the viewers of a race who have not blocked them. They are not stored. */
export function registerRoomEvents(
  sockets: SocketServer,
  { prisma, now, games, subscriptions, broadcaster, gameTopics }: RoomEventDependencies,
): void {
  /** By player id, oldest first. Holds only the players who have reacted within the interval. */
  const reactedAt = new Map<string, number>();
  function tryReact(playerId: string): boolean {
    for (const [id, timestamp] of reactedAt) {
      if (Math.abs(now() - timestamp) < REACTION_INTERVAL_MS) break;
      reactedAt.delete(id);
    }
    if (reactedAt.has(playerId)) return false;
    reactedAt.set(playerId, now());
    return true;
  }

  gameTopics.on('reaction', (gameId, playerId, reaction, excludedIds) => {
    const game = games.cache.getGame(gameId);
    if (game)
      broadcaster.broadcastPacket(game, playerId, {
        ...encodeEvent('reaction', { gameId, playerId, reaction }),
        excludedIds,
      });
  });

  sockets.addEvent('react', { schema: reactSchema, cost: 1 }, async ({ gameId, reaction }, client) => {
    const game = subscriptions.getGameIds(client).has(gameId) ? games.cache.getGame(gameId) : undefined;
    const run = game?.kind === 'race' && findRun(game, client.data.playerId);
    if (!run) return createErrorAck('not-seated');
    if (!tryReact(run.playerId)) return createErrorAck('reaction-rate-limited');
    gameTopics.broadcast(
      'reaction',
      gameId,
      run.playerId,
      reaction,
      await listBlockerIds(prisma, run.playerId),
    );
    return { ok: true };
  });
}
