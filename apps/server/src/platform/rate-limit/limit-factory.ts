import { type Clock, MINUTE_MS } from '../time/clock.ts';
import { RateLimiter } from './rate-limiter.ts';
import { type PacingRule, WorkPacer } from './work-pacer.ts';

const UNLIMITED_PACING: PacingRule = {
  concurrency: Infinity,
  leaseMs: Infinity,
  share: Infinity,
  burstMs: 0,
  maxTaskCount: Infinity,
};

/** Creates every limit that RATE_LIMITS=off lifts. Each server counts for itself. docs/operators/hosting.md lists them. */
export class LimitFactory {
  readonly #isEnabled: boolean;
  readonly #now: Clock;
  readonly #rateLimiters: RateLimiter[] = [];
  readonly #workPacers: WorkPacer[] = [];

  constructor(isEnabled: boolean, now: Clock) {
    this.#isEnabled = isEnabled;
    this.#now = now;
  }

  /** `limit`, or Infinity when limits are off. A limit per address must admit a class of 200 behind that address. */
  resolveLimit(limit: number): number {
    return this.#isEnabled ? limit : Infinity;
  }

  createRateLimiter(limit: number, windowMs = MINUTE_MS): RateLimiter {
    const rateLimiter = new RateLimiter(this.resolveLimit(limit), windowMs, this.#now);
    this.#rateLimiters.push(rateLimiter);
    return rateLimiter;
  }

  createWorkPacer(rule: PacingRule): WorkPacer {
    const workPacer = new WorkPacer(this.#isEnabled ? rule : UNLIMITED_PACING, this.#now);
    this.#workPacers.push(workPacer);
    return workPacer;
  }

  /** Frees the counters of limiters that have not been used since their window ended, and the pacers' idle keys. */
  clearExpiredWindows(): void {
    for (const rateLimiter of this.#rateLimiters) rateLimiter.clearExpiredWindow();
    for (const workPacer of this.#workPacers) workPacer.clearIdleKeys();
  }
}
