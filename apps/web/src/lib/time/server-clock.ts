import { getElapsedMs } from './sleep.ts';

/** Extrapolates the server's time from one of its timestamps, so the system clock's error does not affect it. */
export class ServerClock {
  readonly #offsetMs: number;

  /** `serverNow` is the timestamp in a message that was just received. */
  constructor(serverNow: number) {
    this.#offsetMs = serverNow - getElapsedMs();
  }

  now(): number {
    return getElapsedMs() + this.#offsetMs;
  }
}
