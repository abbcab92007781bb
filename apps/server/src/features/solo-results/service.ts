import {
  MAX_SOLO_RESULTS,
  SOLO_RESULTS_PER_REQUEST,
  type SoloResult,
  type SoloSyncRequest,
  type SoloSyncResponse,
} from '@pyramid/core/protocol';
import { supersedesResult } from '@pyramid/core/solo-results';
import { lockPlayer } from '../../domain/players/player-store.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { getAddressKey } from '../../platform/rate-limit/address-key.ts';
import type { LimitFactory } from '../../platform/rate-limit/limit-factory.ts';
import type { RateLimiter } from '../../platform/rate-limit/rate-limiter.ts';
import { DAY_MS } from '../../platform/time/clock.ts';
import {
  countResults,
  deleteAllResults,
  deleteOldestResults,
  findResultPage,
  findResultsById,
  upsertResults,
} from './queries.ts';

export interface SoloResultServiceDependencies {
  readonly prisma: PrismaClient;
  readonly limits: LimitFactory;
}

/** 250 results for each of a class of 200. */
const MAX_DAILY_WRITES_PER_ADDRESS = 50_000;

export class SoloResultService {
  readonly #prisma: PrismaClient;
  readonly #writesByAddress: RateLimiter;

  constructor({ prisma, limits }: SoloResultServiceDependencies) {
    this.#prisma = prisma;
    this.#writesByAddress = limits.createRateLimiter(MAX_DAILY_WRITES_PER_ADDRESS, DAY_MS);
  }

  /** Merges `results` into the player's, and returns the next page after `cursor`. It is idempotent. */
  async syncResults({ playerId, cursor, results }: SoloSyncRequest, ip: string): Promise<SoloSyncResponse> {
    if (results.length > 0)
      await this.#prisma.$transaction((tx) => this.#mergeResults(tx, playerId, results, ip));
    const page = await findResultPage(this.#prisma, playerId, cursor, SOLO_RESULTS_PER_REQUEST);
    return { ...page, totalCount: await countResults(this.#prisma, playerId) };
  }

  async *streamResults(playerId: string): AsyncGenerator<SoloResult> {
    let page = { cursor: 0, hasMore: true, results: [] as SoloResult[] };
    while (page.hasMore) {
      page = await findResultPage(this.#prisma, playerId, page.cursor, SOLO_RESULTS_PER_REQUEST);
      yield* page.results;
    }
  }

  deleteResults(playerId: string): Promise<void> {
    return deleteAllResults(this.#prisma, playerId);
  }

  async #mergeResults(tx: Transaction, playerId: string, results: SoloResult[], ip: string): Promise<void> {
    // Revisions must commit in increasing order, or a cursor could skip one.
    await lockPlayer(tx, playerId);
    const storedResults = await findResultsById(
      tx,
      playerId,
      results.map(({ id }) => id),
    );
    const changedResults = new Map<string, SoloResult>();
    for (const result of results) {
      const current = changedResults.get(result.id) ?? storedResults.get(result.id);
      if (!current || supersedesResult(result, current)) changedResults.set(result.id, result);
    }
    if (changedResults.size === 0) return;

    this.#writesByAddress.consumeOrThrow(getAddressKey(ip), 'route', changedResults.size);
    await upsertResults(tx, playerId, [...changedResults.values()]);
    const excessCount = (await countResults(tx, playerId)) - MAX_SOLO_RESULTS;
    if (excessCount > 0) await deleteOldestResults(tx, playerId, excessCount);
  }
}
