import { createRequestError } from '../errors/request-error.ts';
import type { Clock } from '../time/clock.ts';

export interface PacingRule {
  /** The tasks of one key that may run at once. */
  readonly concurrency: number;
  /** After this long a task no longer counts as running, so that one that waits for a lock does not block its key. */
  readonly leaseMs: number;
  /** The milliseconds of work that a key earns in each millisecond. Infinity limits only its concurrency. */
  readonly share: number;
  /** The most work that an idle key can accumulate. */
  readonly burstMs: number;
  /** Beyond this many unfinished tasks of one key, a new task is rejected. */
  readonly maxTaskCount: number;
}

/** Ends a task. `extraCostMs` is charged in addition to its duration. Only the first call has an effect. */
export type ReleaseSlot = (extraCostMs?: number) => void;

/** A task's position in the queue of one key. Call `startLease` after `waitForTurn`, and always release the lease. */
interface Reservation {
  waitForTurn(): Promise<void>;
  startLease(): ReleaseSlot;
}

interface KeyState {
  readonly pendingStarts: (() => void)[];
  taskCount: number;
  runningCount: number;
  creditMs: number;
  refilledAt: number;
  isStartScheduled: boolean;
}

/** An extra cost of at least this also pauses its key for as long, so that no burst is a series of large tasks. */
const MIN_PAUSE_MS = 5;

/** A token bucket for each key, in milliseconds of measured work. A key that is in debt is delayed, not rejected. */
export class WorkPacer {
  readonly #rule: PacingRule;
  readonly #now: Clock;
  readonly #states = new Map<string, KeyState>();

  constructor(rule: PacingRule, now: Clock) {
    this.#rule = rule;
    this.#now = now;
  }

  /** Throws `overloaded` if `key` has `maxTaskCount` unfinished tasks. */
  assertCapacity(key: string): void {
    if ((this.#states.get(key)?.taskCount ?? 0) >= this.#rule.maxTaskCount)
      throw createRequestError('overloaded');
  }

  reserveSlot(key: string): Reservation {
    this.assertCapacity(key);
    const state = this.#states.getOrInsertComputed(key, () => ({
      pendingStarts: [],
      taskCount: 0,
      runningCount: 0,
      creditMs: this.#rule.burstMs,
      refilledAt: this.#now(),
      isStartScheduled: false,
    }));
    state.taskCount += 1;
    return {
      waitForTurn: () =>
        new Promise((start) => {
          state.pendingStarts.push(start);
          this.#startPending(state);
        }),
      startLease: () => this.#startLease(state),
    };
  }

  async runTask<Output>(key: string, task: () => Promise<Output>): Promise<Output> {
    const reservation = this.reserveSlot(key);
    await reservation.waitForTurn();
    const releaseSlot = reservation.startLease();
    try {
      return await task();
    } finally {
      releaseSlot();
    }
  }

  /** Frees the keys that have no task and a full bucket. */
  clearIdleKeys(): void {
    for (const [key, state] of this.#states) {
      this.#refillCredit(state);
      if (state.taskCount === 0 && state.creditMs >= this.#rule.burstMs) this.#states.delete(key);
    }
  }

  #refillCredit(state: KeyState): void {
    const { share, burstMs } = this.#rule;
    const now = this.#now();
    const earnedMs = share === Infinity ? Infinity : Math.max(0, now - state.refilledAt) * share;
    state.creditMs = Math.min(burstMs, state.creditMs + earnedMs);
    state.refilledAt = now;
  }

  #startPending(state: KeyState): void {
    const { concurrency, share } = this.#rule;
    if (state.isStartScheduled || state.pendingStarts.length === 0) return;
    this.#refillCredit(state);
    if (state.creditMs < 0) this.#scheduleStart(state, -state.creditMs / share, { repaysDebt: true });
    else
      for (const start of state.pendingStarts.splice(0, concurrency - state.runningCount)) {
        state.runningCount += 1;
        start();
      }
  }

  #scheduleStart(state: KeyState, delayMs: number, { repaysDebt = false } = {}): void {
    state.isStartScheduled = true;
    const resumeTasks = (): void => {
      state.isStartScheduled = false;
      this.#refillCredit(state);
      // The delay repays the debt even if the clock has been set back meanwhile.
      if (repaysDebt) state.creditMs = Math.max(0, state.creditMs);
      this.#startPending(state);
    };
    if (delayMs > 0) setTimeout(resumeTasks, delayMs);
    else setImmediate(resumeTasks);
  }

  #startLease(state: KeyState): ReleaseSlot {
    const { leaseMs, share } = this.#rule;
    const startedAt = this.#now();
    let isReleased = false;
    const releaseSlot: ReleaseSlot = (extraCostMs = 0) => {
      if (isReleased) return;
      isReleased = true;
      clearTimeout(leaseTimer);
      this.#refillCredit(state);
      state.creditMs -= Math.min(leaseMs, Math.max(0, this.#now() - startedAt)) + extraCostMs;
      state.taskCount -= 1;
      state.runningCount -= 1;
      // The next task starts in a later turn of the event loop, so that tasks with no I/O do not run back to back.
      const pauseMs = share !== Infinity && extraCostMs >= MIN_PAUSE_MS ? Math.min(leaseMs, extraCostMs) : 0;
      if (!state.isStartScheduled && (pauseMs > 0 || state.pendingStarts.length > 0))
        this.#scheduleStart(state, pauseMs);
    };
    const leaseTimer = leaseMs === Infinity ? undefined : setTimeout(releaseSlot, leaseMs);
    return releaseSlot;
  }
}
