import { type DailyGame, type Game, isCancelled } from '../../domain/games/model/game.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import type { NotificationService } from '../../domain/notifications/notification-service.ts';
import type { PlayerChannel } from '../../domain/players/player-channel.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { TaskScheduler } from '../../platform/scheduler/task-scheduler.ts';
import { listPassedFriends } from './activity-queries.ts';
import type { FriendServices } from './services.ts';

export interface FriendEventDependencies {
  readonly prisma: PrismaClient;
  readonly games: GameService;
  readonly notifications: NotificationService;
  readonly playerChannel: PlayerChannel;
  readonly scheduler: TaskScheduler;
}

/** No listener runs for a move, and each query is a task that no request awaits. */
export function registerFriendEvents(
  { presence, invitations, ghosts }: FriendServices,
  { prisma, games, notifications, playerChannel, scheduler }: FriendEventDependencies,
): void {
  async function notifyPassedFriends({ id, day, runs: [run] }: DailyGame): Promise<void> {
    const passedFriends = await listPassedFriends(prisma, id);
    const variant = passedFriends[0]?.variant;
    if (!run || !variant) return;
    await notifications.notifyPlayers(
      passedFriends.map(({ playerId }) => playerId),
      { kind: 'daily-passed', actorId: run.playerId, groupKey: `${variant}:${day}`, variant },
    );
  }

  function markPlayersChanged({ runs }: Game): void {
    for (const { kind, playerId } of runs) if (kind === 'player') presence.markStatusChanged(playerId);
  }

  playerChannel.on('connectionChanged', (playerId, isConnected) =>
    presence.setConnected(playerId, isConnected),
  );

  games.on('changed', (game) => {
    if (game.phase !== 'waiting') markPlayersChanged(game);
    if (game.kind === 'race' && (game.phase === 'countdown' || isCancelled(game)))
      scheduler.runTask(() => invitations.withdrawInvitations(game.id));
  });

  games.on('ended', (game) => {
    if (game.kind === 'daily') scheduler.runTask(() => notifyPassedFriends(game));
    if (game.kind === 'challenge' && !game.ghost) scheduler.runTask(() => ghosts.sendRecordedGhost(game.id));
  });
}
