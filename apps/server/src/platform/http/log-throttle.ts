const THROTTLE_WINDOW_MS = 60_000;
const MAX_DISTINCT_MESSAGES = 20;
const OVERFLOW_MESSAGE = 'Other warnings and errors';

/** An outage fails every move with the same error. Each message is logged once a minute, and its repeats are counted. */
export class LogThrottle {
  readonly #counts = new Map<string, number>();

  /** `report` is called at the end of the window if any repeats were suppressed. */
  shouldLog(message: string, report: (count: number, message: string) => void): boolean {
    const key =
      this.#counts.has(message) || this.#counts.size < MAX_DISTINCT_MESSAGES ? message : OVERFLOW_MESSAGE;
    const count = this.#counts.get(key);
    this.#counts.set(key, count === undefined ? 0 : count + 1);
    if (count !== undefined) return false;

    setTimeout(() => {
      const suppressedCount = this.#counts.get(key);
      this.#counts.delete(key);
      if (suppressedCount) report(suppressedCount, key);
    }, THROTTLE_WINDOW_MS).unref();
    return true;
  }
}
