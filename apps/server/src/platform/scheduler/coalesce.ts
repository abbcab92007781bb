import type { TaskScheduler } from './task-scheduler.ts';

/** Returns a function that schedules `task` for a key. Calls with that key during the delay share one run. */
export function coalesceByKey(
  scheduler: TaskScheduler,
  delayMs: number | ((key: string) => number),
  task: (key: string) => unknown,
): (key: string) => void {
  const scheduledKeys = new Set<string>();
  return (key) => {
    if (scheduledKeys.has(key)) return;
    scheduledKeys.add(key);
    scheduler.runAfter(typeof delayMs === 'number' ? delayMs : delayMs(key), () => {
      scheduledKeys.delete(key);
      return task(key);
    });
  };
}
