import { setTimeout as sleep } from 'node:timers/promises';

/** The violated invariant. docs/operators/reliability.md defines each. */
export type ViolationKind =
  | 'lost'
  | 'duplicated'
  | 'illegal'
  | 'result'
  | 'rating'
  | 'diverged'
  | 'leak'
  | 'outage'
  | 'crash'
  | 'stuck';

export interface Violation {
  readonly kind: ViolationKind;
  readonly detail: string;
}

/** Much longer than the slowest recovery, a socket's 25 s heartbeat, so that machine load causes no failure. */
const WAIT_TIMEOUT_MS = 90_000;
const POLL_MS = 20;

/** Collects violations. The first one aborts `signal`, which stops the simulation and every wait. */
export class ViolationMonitor {
  readonly violations: Violation[] = [];
  readonly signal: AbortSignal;

  readonly #abortController = new AbortController();

  constructor(interrupted: AbortSignal) {
    this.signal = AbortSignal.any([interrupted, this.#abortController.signal]);
  }

  report(kind: ViolationKind, detail: string): void {
    this.violations.push({ kind, detail });
    this.#abortController.abort();
  }

  /** Reports a rejection of `work` as a violation, unless `signal` is already aborted. */
  async reportRejection(work: Promise<unknown>): Promise<void> {
    try {
      await work;
    } catch (error) {
      if (!this.signal.aborted)
        this.report('stuck', error instanceof Error ? `${error.stack}` : String(error));
    }
  }

  async pause(ms: number): Promise<void> {
    await sleep(ms);
    this.signal.throwIfAborted();
  }

  /** Polls until `poll` returns a truthy value. Reports a violation after `WAIT_TIMEOUT_MS`. */
  async waitUntil<Value>(
    description: string | (() => string),
    poll: () => Value | Promise<Value>,
    { kind = 'stuck', intervalMs = POLL_MS }: { kind?: ViolationKind; intervalMs?: number } = {},
  ): Promise<Exclude<NonNullable<Value>, false>> {
    const deadline = performance.now() + WAIT_TIMEOUT_MS;
    for (;;) {
      const found = await poll();
      if (found) return found as Exclude<NonNullable<Value>, false>;
      if (performance.now() > deadline)
        this.report(
          kind,
          `Timed out waiting for ${typeof description === 'string' ? description : description()}.`,
        );
      await this.pause(intervalMs);
    }
  }
}
