/** Measures running time with the monotonic clock, so changes to the system clock do not affect it. */
export class Stopwatch {
  #accumulatedMs = 0;
  #startedAtMs?: number;

  get elapsedMs(): number {
    return Math.round(
      this.#accumulatedMs + (this.#startedAtMs === undefined ? 0 : performance.now() - this.#startedAtMs),
    );
  }

  set(elapsedMs: number, running: boolean): void {
    this.#accumulatedMs = elapsedMs;
    this.#startedAtMs = running ? performance.now() : undefined;
  }
}
