import { createRequestError } from '../../platform/errors/request-error.ts';
import { getAddressKey } from '../../platform/rate-limit/address-key.ts';
import type { LimitFactory } from '../../platform/rate-limit/limit-factory.ts';
import type { RateLimiter } from '../../platform/rate-limit/rate-limiter.ts';
import { DAY_MS } from '../../platform/time/clock.ts';

/** The player who stores a ghost, and the IP address of their request. */
export interface GhostSender {
  readonly playerId: string;
  readonly ip: string;
}

const MAX_DAILY_MOVES_PER_PLAYER = 50_000;
/** 5 MB of logs: 50 ordinary ghosts for each of a class of 200. */
const MAX_DAILY_MOVES_PER_ADDRESS = 1_000_000;
/** A ghost's row and indexes take about as much disk as this many moves. */
const MIN_MOVES_PER_GHOST = 100;

/** Bounds the disk space that ghosts take in each UTC day. */
export class GhostQuota {
  readonly #movesByPlayer: RateLimiter;
  readonly #movesByAddress: RateLimiter;

  constructor(limits: LimitFactory) {
    this.#movesByPlayer = limits.createRateLimiter(MAX_DAILY_MOVES_PER_PLAYER, DAY_MS);
    this.#movesByAddress = limits.createRateLimiter(MAX_DAILY_MOVES_PER_ADDRESS, DAY_MS);
  }

  consumeOrThrow({ playerId, ip }: GhostSender, moveCount: number): void {
    const cost = Math.max(MIN_MOVES_PER_GHOST, moveCount);
    if (
      this.#movesByPlayer.getRemaining(playerId) < cost ||
      !this.#movesByAddress.tryConsume(getAddressKey(ip), cost)
    )
      throw createRequestError('ghost-quota');
    this.#movesByPlayer.tryConsume(playerId, cost);
  }
}
