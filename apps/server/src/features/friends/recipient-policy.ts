import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { LimitFactory } from '../../platform/rate-limit/limit-factory.ts';
import type { RateLimiter } from '../../platform/rate-limit/rate-limiter.ts';
import { type Clock, MINUTE_MS } from '../../platform/time/clock.ts';
import { listInvitableIds } from './activity-queries.ts';

interface RecipientPolicyDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly limits: LimitFactory;
}

const WINDOW_MS = 10 * MINUTE_MS;
const MAX_OFFERS_PER_SENDER = 60;
const MAX_OFFERS_PER_RECIPIENT = 10;

/** Determines to whom a player may send an invitation or a ghost, and how often. */
export class RecipientPolicy {
  readonly #deps: RecipientPolicyDependencies;
  readonly #offersBySender: RateLimiter;
  readonly #offersByPair: RateLimiter;

  constructor(deps: RecipientPolicyDependencies) {
    this.#deps = deps;
    this.#offersBySender = deps.limits.createRateLimiter(MAX_OFFERS_PER_SENDER, WINDOW_MS);
    this.#offersByPair = deps.limits.createRateLimiter(MAX_OFFERS_PER_RECIPIENT, WINDOW_MS);
  }

  /** Returns the distinct `playerIds` that are friends or recent opponents of the sender. */
  filterRecipients(senderId: string, playerIds: readonly string[]): Promise<string[]> {
    const { prisma, now } = this.#deps;
    return listInvitableIds(prisma, senderId, playerIds, now());
  }

  /** Like `filterRecipients`, but throws if it would omit a player. */
  async requireRecipients(senderId: string, playerIds: readonly string[]): Promise<string[]> {
    const recipientIds = await this.filterRecipients(senderId, playerIds);
    if (recipientIds.length < new Set(playerIds).size) throw createRequestError('not-invitable');
    return recipientIds;
  }

  /** Consumes nothing if it throws. */
  consumeOrThrow(senderId: string, recipientIds: readonly string[]): void {
    const pairKeys = recipientIds.map((recipientId) => `${senderId} ${recipientId}`);
    if (pairKeys.some((key) => this.#offersByPair.getRemaining(key) < 1))
      throw this.#offersByPair.createError('player');
    this.#offersBySender.consumeOrThrow(senderId, 'player', recipientIds.length);
    for (const key of pairKeys) this.#offersByPair.tryConsume(key);
  }
}
