import type { Clock } from './clock.ts';

/** Shares one result among all callers with the same key for `ttlMs`, so that more callers add no queries. */
export class TtlCache<Value> {
  readonly #now: Clock;
  readonly #ttlMs: number;
  readonly #values = new Map<string, Promise<Value>>();
  #clearedAt = -Infinity;

  constructor(now: Clock, ttlMs: number) {
    this.#now = now;
    this.#ttlMs = ttlMs;
  }

  getOrLoad(keyParts: readonly string[], loadValue: () => Promise<Value>): Promise<Value> {
    // All entries expire together, which also bounds their number. Math.abs handles a clock that is set back.
    if (Math.abs(this.#now() - this.#clearedAt) >= this.#ttlMs) {
      this.#values.clear();
      this.#clearedAt = this.#now();
    }
    return this.#values.getOrInsertComputed(keyParts.join(), loadValue);
  }
}
