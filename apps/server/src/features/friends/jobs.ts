import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { TaskScheduler } from '../../platform/scheduler/task-scheduler.ts';
import { type Clock, MINUTE_MS } from '../../platform/time/clock.ts';
import { listUnsentGhostGameIds } from './ghost-queries.ts';
import { listClosedLobbyIds } from './invitation-queries.ts';
import { deleteExpiredLeases } from './presence-queries.ts';
import type { FriendServices } from './services.ts';

const PRESENCE_FLUSH_INTERVAL_MS = 1000;
const RECOVERY_BATCH_SIZE = 100;

export function startFriendJobs(
  scheduler: TaskScheduler,
  { presence, invitations, ghosts }: FriendServices,
  { prisma, now }: { prisma: PrismaClient; now: Clock },
): void {
  scheduler.runEvery(PRESENCE_FLUSH_INTERVAL_MS, () => presence.flushChanges());
  scheduler.runEvery(MINUTE_MS, () => deleteExpiredLeases(prisma, now()));

  // These two complete the work of a server that stopped between a game's commit and the task in events.ts.
  scheduler.runEvery(MINUTE_MS, async () => {
    for (const gameId of await listClosedLobbyIds(prisma, RECOVERY_BATCH_SIZE))
      await invitations.withdrawInvitations(gameId);
  });
  scheduler.runEvery(MINUTE_MS, async () => {
    for (const gameId of await listUnsentGhostGameIds(prisma, RECOVERY_BATCH_SIZE))
      await ghosts.sendRecordedGhost(gameId);
  });
}
