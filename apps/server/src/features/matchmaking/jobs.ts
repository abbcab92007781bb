import { DEFAULT_TIME_LIMIT_S } from '@pyramid/core/protocol';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { TaskScheduler } from '../../platform/scheduler/task-scheduler.ts';
import { type Clock, MINUTE_MS } from '../../platform/time/clock.ts';
import { deleteExpiredSeeks } from './queries.ts';

/** By then, any match that a seek refers to is over. */
const SEEK_RETENTION_MS = 2 * DEFAULT_TIME_LIMIT_S * 1000;

export function startMatchmakingJobs(
  scheduler: TaskScheduler,
  { prisma, now }: { prisma: PrismaClient; now: Clock },
): void {
  scheduler.runEvery(MINUTE_MS, () => deleteExpiredSeeks(prisma, now() - SEEK_RETENTION_MS));
}
