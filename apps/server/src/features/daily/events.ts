import { watchLeaderboardSchema } from '@pyramid/core/protocol';
import type { GameService } from '../../domain/games/service/game-service.ts';
import type { PlayerService } from '../../domain/players/player-service.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { TopicGroup } from '../../platform/pubsub/pubsub.ts';
import { coalesceByKey } from '../../platform/scheduler/coalesce.ts';
import type { TaskScheduler } from '../../platform/scheduler/task-scheduler.ts';
import type { SocketServer } from '../../platform/sockets/socket-server.ts';
import type { Day } from '../../platform/time/day.ts';
import { listPlayerLeaderboards } from './queries.ts';

/** The topics `leaderboard:<id>`. A server subscribes to one while a socket of its own watches that leaderboard. */
export type LeaderboardTopics = TopicGroup<{ changed: [leaderboardId: string] }>;

export interface DailyEventDependencies {
  readonly prisma: PrismaClient;
  readonly games: GameService;
  readonly players: PlayerService;
  readonly scheduler: TaskScheduler;
}

const PUSH_DELAY_MS = 500;
/** Bounds the messages for one rename. A viewer of an older leaderboard receives the name by polling. */
const MAX_PUSHED_LEADERBOARDS = 64;
const ROOM_PREFIX = 'leaderboard:';

const getLeaderboardId = (variant: string, day: Day): string => `${variant}:${day}`;

/** Runs `applyChange`, then invalidates the leaderboards on which the player was listed before it. */
export async function invalidatePlayerLeaderboards(
  prisma: PrismaClient,
  topics: LeaderboardTopics,
  playerId: string,
  applyChange?: () => Promise<void>,
): Promise<void> {
  const leaderboards = await listPlayerLeaderboards(prisma, playerId, MAX_PUSHED_LEADERBOARDS);
  await applyChange?.();
  for (const { variant, day } of leaderboards) topics.broadcast('changed', getLeaderboardId(variant, day));
}

/** Pushes only an invalidation, because each viewer has their own page and rank. */
export function registerDailyEvents(
  sockets: SocketServer,
  topics: LeaderboardTopics,
  { prisma, games, players, scheduler }: DailyEventDependencies,
): void {
  sockets.addEvent(
    'watchLeaderboard',
    { schema: watchLeaderboardSchema, cost: 1 },
    ({ variant, day }, client) => {
      for (const room of client.rooms) if (room.startsWith(ROOM_PREFIX)) void client.leave(room);
      void client.join(ROOM_PREFIX + getLeaderboardId(variant, day));
      return { ok: true };
    },
  );

  sockets.io.sockets.adapter
    .on('create-room', (room: string) => {
      if (room.startsWith(ROOM_PREFIX)) topics.subscribe(room.slice(ROOM_PREFIX.length));
    })
    .on('delete-room', (room: string) => {
      if (room.startsWith(ROOM_PREFIX)) topics.unsubscribe(room.slice(ROOM_PREFIX.length));
    });

  const schedulePush = coalesceByKey(scheduler, PUSH_DELAY_MS, (id) =>
    sockets.io.to(ROOM_PREFIX + id).emit('leaderboard'),
  );
  // A change may have been published before the subscription took effect, or while Redis was down.
  topics.on('changed', schedulePush).on('subscribed', schedulePush);
  players.on('renamed', (playerId) =>
    scheduler.runTask(() => invalidatePlayerLeaderboards(prisma, topics, playerId)),
  );
  games.on('ended', (game) => {
    if (game.kind === 'daily') topics.broadcast('changed', getLeaderboardId(game.rules.id, game.day));
  });
}
