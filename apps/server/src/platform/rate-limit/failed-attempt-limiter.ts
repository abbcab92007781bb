import { RequestError } from '../errors/request-error.ts';
import { getAddressKey } from './address-key.ts';
import type { RateLimiter } from './rate-limiter.ts';

interface AttemptQueue {
  activeCount: number;
  readonly pendingStarts: (() => void)[];
}

/**
 * Limits the wrong codes and keys from one address. Concurrent lookups never exceed the failures that remain. Further
 * attempts are queued and not rejected, because the earlier ones may succeed.
 */
export class FailedAttemptLimiter {
  readonly #failures: RateLimiter;
  readonly #queues = new Map<string, AttemptQueue>();

  constructor(failures: RateLimiter) {
    this.#failures = failures;
  }

  /** An attempt counts as failed when `lookUp` throws an error with the code `not-found`. */
  async runAttempt<Found>(ip: string, lookUp: () => Promise<Found>): Promise<Found> {
    const address = getAddressKey(ip);
    const queue = this.#queues.getOrInsert(address, { activeCount: 0, pendingStarts: [] });
    await new Promise<void>((start) => {
      queue.pendingStarts.push(start);
      this.#startPending(address, queue);
    });
    try {
      if (this.#failures.getRemaining(address) <= 0) throw this.#failures.createError('failed-attempts');
      return await lookUp();
    } catch (error) {
      if (error instanceof RequestError && error.detail.code === 'not-found')
        this.#failures.tryConsume(address);
      throw error;
    } finally {
      queue.activeCount -= 1;
      this.#startPending(address, queue);
    }
  }

  #startPending(address: string, queue: AttemptQueue): void {
    // With no failures remaining, attempts start one at a time and are rejected.
    const capacity = Math.max(1, this.#failures.getRemaining(address)) - queue.activeCount;
    for (const start of queue.pendingStarts.splice(0, capacity)) {
      queue.activeCount += 1;
      start();
    }
    if (queue.activeCount === 0) this.#queues.delete(address);
  }
}
