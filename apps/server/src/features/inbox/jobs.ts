import { deleteNotificationsBefore } from '../../domain/notifications/notification-store.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { TaskScheduler } from '../../platform/scheduler/task-scheduler.ts';
import { type Clock, DAY_MS, MINUTE_MS } from '../../platform/time/clock.ts';

const RETENTION_MS = 30 * DAY_MS;
const DELETE_BATCH_SIZE = 2000;

export function startInboxJobs(
  scheduler: TaskScheduler,
  { prisma, now }: { prisma: PrismaClient; now: Clock },
): void {
  scheduler.runEvery(MINUTE_MS, () =>
    deleteNotificationsBefore(prisma, now() - RETENTION_MS, DELETE_BATCH_SIZE),
  );
}
