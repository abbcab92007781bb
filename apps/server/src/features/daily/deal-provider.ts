import type { DailyVariant } from '@pyramid/core/protocol';
import { getRuleSet, hasStock, type KnownDeck } from '@pyramid/core/rules';
import type { SolverPool } from '../../domain/deals/solver-pool.ts';
import { decodeDeck } from '../../domain/games/model/encoding.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { TaskScheduler } from '../../platform/scheduler/task-scheduler.ts';
import type { Day } from '../../platform/time/day.ts';
import { type DailyKey, findDailyDeal, insertDailyDealIfAbsent, savePar } from './queries.ts';

export interface DealProviderDependencies {
  readonly prisma: PrismaClient;
  readonly solverPool: SolverPool;
  readonly scheduler: TaskScheduler;
}

/** A day's deal is shuffled when it is first requested, so tomorrow's is not stored anywhere. */
export class DailyDealProvider {
  readonly #deps: DealProviderDependencies;
  readonly #latestByVariant = new Map<DailyVariant, { day: Day; deck: Promise<KnownDeck> }>();

  constructor(deps: DealProviderDependencies) {
    this.#deps = deps;
  }

  /** Concurrent callers, as at midnight, share one shuffle. */
  getDeck(variant: DailyVariant, day: Day): Promise<KnownDeck> {
    const latest = this.#latestByVariant.get(variant);
    if (latest?.day === day) return latest.deck;
    const deck = this.#findOrCreateDeck({ variant, day });
    this.#latestByVariant.set(variant, { day, deck });
    deck.catch(() => this.#latestByVariant.delete(variant));
    return deck;
  }

  async #findOrCreateDeck(key: DailyKey): Promise<KnownDeck> {
    const { prisma, solverPool, scheduler } = this.#deps;
    const rules = getRuleSet(key.variant);
    const stored = await findDailyDeal(prisma, key);
    if (!stored) {
      await insertDailyDealIfAbsent(prisma, key, await solverPool.takeWinnableDeck(rules));
      return this.#findOrCreateDeck(key);
    }
    const deck = decodeDeck(stored.deck);
    if (hasStock(rules) && stored.par === null)
      scheduler.runTask(async () => savePar(prisma, key, await solverPool.computePar(rules, deck)));
    return deck;
  }
}
