import type { LimitFactory } from './limit-factory.ts';
import type { PacingRule, WorkPacer } from './work-pacer.ts';

export interface RequestSource {
  /** The result of `getAddressKey`. */
  readonly address: string;
  /** The unverified session cookie, or '' for none. Undefined applies only the limit of the address. */
  readonly session: string | undefined;
}

/** Ends a request. Only the first call has an effect. */
export type ReleaseRequest = (transferredBytes?: number) => void;

/** One session may use a quarter of the server's time. All requests of an address with no cookie count as one session. */
const SESSION_RULE: PacingRule = {
  concurrency: 1,
  leaseMs: 250,
  share: 0.25,
  burstMs: 1000,
  maxTaskCount: 1000,
};

/** A class behind one address is never left idle, and its sessions take turns, because each queues one request here. */
const ADDRESS_RULE: PacingRule = {
  concurrency: 2,
  leaseMs: 100,
  share: Infinity,
  burstMs: 0,
  maxTaskCount: 4000,
};

/** A body also costs bandwidth, and memory until it is read. This limits a session to 2.5 MB a second. */
const BYTES_PER_MS = 10_000;

/**
 * Charges each request and socket event its duration and the size of its bodies, and delays a client that is over its
 * share. A handler needs to declare nothing, but must split any step that takes more than a few milliseconds.
 */
export class RequestPacer {
  readonly #bySession: WorkPacer;
  readonly #byAddress: WorkPacer;

  constructor(limits: LimitFactory) {
    this.#bySession = limits.createWorkPacer(SESSION_RULE);
    this.#byAddress = limits.createWorkPacer(ADDRESS_RULE);
  }

  /** Resolves when the request may start. Rejects with `overloaded` if too many from its source are waiting. */
  async admitRequest({ address, session }: RequestSource): Promise<ReleaseRequest> {
    this.#byAddress.assertCapacity(address);
    const reservations = [
      ...(session === undefined ? [] : [this.#bySession.reserveSlot(`${address} ${session}`)]),
      this.#byAddress.reserveSlot(address),
    ];
    for (const reservation of reservations) await reservation.waitForTurn();
    const releases = reservations.map((reservation) => reservation.startLease());
    return (transferredBytes = 0) => {
      for (const releaseSlot of releases) releaseSlot(transferredBytes / BYTES_PER_MS);
    };
  }

  /** Produces each chunk of a streamed response as a request of its own. */
  async *paceStream(source: RequestSource, chunks: AsyncIterable<string>): AsyncGenerator<string> {
    let releaseRequest = await this.admitRequest(source);
    try {
      for await (const chunk of chunks) {
        releaseRequest(chunk.length);
        yield chunk;
        releaseRequest = await this.admitRequest(source);
      }
    } finally {
      releaseRequest();
    }
  }
}
