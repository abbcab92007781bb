import type { RateLimitScope } from '@pyramid/core/protocol';
import { createRequestError, type RequestError } from '../errors/request-error.ts';
import type { Clock } from '../time/clock.ts';

/** A fixed-window counter for each key. It is synchronous and reads the injected clock, because it runs on every move. */
export class RateLimiter {
  readonly #limit: number;
  readonly #windowMs: number;
  readonly #now: Clock;
  readonly #usageByKey = new Map<string, number>();
  #windowIndex = 0;

  constructor(limit: number, windowMs: number, now: Clock) {
    this.#limit = limit;
    this.#windowMs = windowMs;
    this.#now = now;
  }

  /** Returns false, and consumes nothing, if less than `cost` remains. */
  tryConsume(key: string, cost = 1): boolean {
    if (this.#limit === Infinity) return true;
    const usage = this.#getUsage(key) + cost;
    if (usage > this.#limit) return false;
    this.#usageByKey.set(key, usage);
    return true;
  }

  consumeOrThrow(key: string, scope: RateLimitScope, cost = 1): void {
    if (!this.tryConsume(key, cost)) throw this.createError(scope);
  }

  getRemaining(key: string): number {
    return this.#limit - this.#getUsage(key);
  }

  createError(scope: RateLimitScope): RequestError {
    const retryAfterS = Math.ceil((this.#windowMs - (this.#now() % this.#windowMs)) / 1000);
    return createRequestError('rate-limited', { scope, retryAfterS });
  }

  clearExpiredWindow(): void {
    const windowIndex = Math.floor(this.#now() / this.#windowMs);
    if (windowIndex !== this.#windowIndex) this.#usageByKey.clear();
    this.#windowIndex = windowIndex;
  }

  #getUsage(key: string): number {
    this.clearExpiredWindow();
    return this.#usageByKey.get(key) ?? 0;
  }
}
