import { setTimeout as sleep } from 'node:timers/promises';

/** A task that has not finished by this timeout is recorded with this latency. */
export const TASK_TIMEOUT_MS = 20_000;

/**
 * Starts tasks with Poisson arrivals, independently of earlier tasks, and times each from its scheduled start,
 * which avoids coordinated omission. Returns each task's latency in milliseconds.
 */
export async function runOpenLoop(
  { perSecond, count }: { perSecond: number; count: number },
  task: (index: number) => Promise<unknown>,
): Promise<number[]> {
  const latenciesMs = Array<number>(count).fill(TASK_TIMEOUT_MS);
  const tasks: Promise<unknown>[] = [];
  const failures: unknown[] = [];
  let dueAt = performance.now();
  for (let index = 0; index < count && failures.length === 0; index += 1) {
    const scheduledAt = (dueAt -= (Math.log(1 - Math.random()) * 1000) / perSecond);
    // Timers have millisecond resolution, so a task may start up to 1 ms late, but never early.
    while (scheduledAt > performance.now()) await sleep(Math.max(1, scheduledAt - performance.now()));
    tasks.push(
      task(index).then(
        () => (latenciesMs[index] = performance.now() - scheduledAt),
        (error: unknown) => failures.push(error),
      ),
    );
  }
  const timeoutController = new AbortController();
  await Promise.race([Promise.all(tasks), sleep(TASK_TIMEOUT_MS, null, timeoutController)]);
  timeoutController.abort();
  if (failures.length > 0) throw failures[0];
  return latenciesMs;
}

/** Rejects on timeout, so that the caller's cleanup runs. */
async function runWithTimeout<Value>(work: Promise<Value>): Promise<Value> {
  const timeoutController = new AbortController();
  const timeout = sleep(3 * TASK_TIMEOUT_MS, null, timeoutController).then(() =>
    Promise.reject(new Error(`A setup task timed out after ${3 * TASK_TIMEOUT_MS} ms.`)),
  );
  try {
    return await Promise.race([work, timeout]);
  } finally {
    timeoutController.abort();
  }
}

/** Runs `count` setup tasks, at most `concurrency` at a time. */
export async function runConcurrently<Value>(
  count: number,
  task: (index: number) => Promise<Value>,
  concurrency = 8,
): Promise<Value[]> {
  const results: Value[] = [];
  let next = 0;
  const runWorker = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++)
      results[index] = await runWithTimeout(task(index));
  };
  await Promise.all(Array.from({ length: concurrency }, runWorker));
  return results;
}
