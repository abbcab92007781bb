import type { Game } from '../../domain/games/model/game.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import type { NotificationService } from '../../domain/notifications/notification-service.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { TaskScheduler } from '../../platform/scheduler/task-scheduler.ts';
import { listAttemptOutcomes } from './queries.ts';

export interface ChallengeEventDependencies {
  readonly prisma: PrismaClient;
  readonly games: GameService;
  readonly notifications: NotificationService;
  readonly scheduler: TaskScheduler;
}

/** Notifies a challenge's sender of each attempt that ends. */
export function registerChallengeEvents({
  prisma,
  games,
  notifications,
  scheduler,
}: ChallengeEventDependencies): void {
  async function notifySenders({ id }: Game): Promise<void> {
    for (const { challengeId, senderId, playerId, isBeaten } of await listAttemptOutcomes(prisma, id))
      await notifications.notifyPlayers([senderId], {
        kind: isBeaten ? 'challenge-beaten' : 'challenge-taken',
        actorId: playerId,
        groupKey: challengeId,
        challengeId,
      });
  }

  games.on('ended', (game) => {
    if (game.kind !== 'race' && game.ghost) scheduler.runTask(() => notifySenders(game));
  });
}
