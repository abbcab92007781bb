import { RequestError } from '../errors/request-error.ts';

type Task = () => unknown;

/** Runs work that no request awaits. A failure is reported and never stops the server. */
export class TaskScheduler {
  readonly #reportError: (error: unknown) => void;
  readonly #timers = new Set<NodeJS.Timeout>();
  readonly #runningTasks = new Set<Promise<unknown>>();
  readonly #periodicTasks: Task[] = [];
  #isStopped = false;

  constructor(reportError: (error: unknown) => void) {
    this.#reportError = reportError;
  }

  runTask(task: Task): void {
    if (this.#isStopped) return;
    const running = Promise.resolve()
      .then(task)
      // A RequestError means only that the task's subject was deleted or changed in the meantime.
      .catch((error: unknown) => {
        if (!(error instanceof RequestError)) this.#reportError(error);
      })
      .finally(() => this.#runningTasks.delete(running));
    this.#runningTasks.add(running);
  }

  runAfter(delayMs: number, task: Task): void {
    if (this.#isStopped) return;
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      this.runTask(task);
    }, delayMs);
    this.#timers.add(timer);
  }

  /** `intervalMs` is measured from the end of each run, so runs never overlap. */
  runEvery(intervalMs: number, task: Task): void {
    this.#periodicTasks.push(task);
    const runAndReschedule = async (): Promise<void> => {
      try {
        await task();
      } finally {
        this.runAfter(intervalMs, runAndReschedule);
      }
    };
    this.runAfter(intervalMs, runAndReschedule);
  }

  /** Runs each periodic task once, in order. Tests call this after setting the clock. */
  async runPeriodicTasks(): Promise<void> {
    for (const task of this.#periodicTasks) await task();
  }

  /** Cancels the timers and waits for running tasks. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#timers.forEach(clearTimeout);
    await Promise.all(this.#runningTasks);
  }
}
