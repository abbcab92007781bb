import type { Clock } from './clock.ts';

/** Epoch time that advances at the rate of a monotonic source, so that a step of the wall clock changes no duration. */
export class SteadyClock {
  readonly #readWallTime: Clock;
  readonly #readMonotonicTime: () => number;
  #offsetMs: number;

  constructor(readWallTime: Clock, readMonotonicTime: () => number) {
    this.#readWallTime = readWallTime;
    this.#readMonotonicTime = readMonotonicTime;
    this.#offsetMs = readWallTime() - readMonotonicTime();
  }

  readonly now: Clock = () => Math.floor(this.#readMonotonicTime() + this.#offsetMs);

  /** How far the wall clock is ahead of this clock. Negative if it is behind. */
  getDriftMs(): number {
    return this.#readWallTime() - this.now();
  }

  adjustBy(deltaMs: number): void {
    this.#offsetMs += deltaMs;
  }
}
