import type { NotificationService } from '../../domain/notifications/notification-service.ts';
import { coalesceByKey } from '../../platform/scheduler/coalesce.ts';
import type { TaskScheduler } from '../../platform/scheduler/task-scheduler.ts';
import { MINUTE_MS } from '../../platform/time/clock.ts';
import { PUSH_DELAY_MS } from './delivery-queries.ts';
import type { PushDispatcher } from './dispatcher.ts';
import type { PushService } from './service.ts';

export interface PushJobDependencies {
  readonly notifications: NotificationService;
}

const POLL_INTERVAL_MS = 10_000;
/** Pushes that are queued within this interval share one dispatch. */
const COALESCE_MS = 250;

export function startPushJobs(
  scheduler: TaskScheduler,
  service: PushService,
  dispatcher: PushDispatcher,
  { notifications }: PushJobDependencies,
): void {
  const dispatchPushes = (): Promise<void> => dispatcher.dispatchDuePushes();
  scheduler.runEvery(MINUTE_MS, () => service.queueDueReminders());
  // Sends reminders, retries, and the pushes that a stopped server had queued.
  scheduler.runEvery(POLL_INTERVAL_MS, dispatchPushes);

  const scheduleDispatch = coalesceByKey(scheduler, COALESCE_MS, () =>
    scheduler.runAfter(PUSH_DELAY_MS + COALESCE_MS, dispatchPushes),
  );
  notifications.on('pushesQueued', () => scheduleDispatch(''));
}
