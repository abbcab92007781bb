import type { BotLevel, Player } from '@pyramid/core/protocol';
import type { KnownDeck, RuleSet } from '@pyramid/core/rules';
import { createRandomDeck } from '../../domain/deals/random-deck.ts';
import type { SolverPool } from '../../domain/deals/solver-pool.ts';
import { appendMoves, EMPTY_LOG } from '../../domain/games/model/encoding.ts';
import { createRun, type Deal, type PlayerRun } from '../../domain/games/model/game.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { LimitFactory } from '../../platform/rate-limit/limit-factory.ts';
import type { RateLimiter } from '../../platform/rate-limit/rate-limiter.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { ensureBotPlayer } from './queries.ts';

export interface DealFactoryDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly solverPool: SolverPool;
  readonly limits: LimitFactory;
}

/** A deal, with the run that the room's bot will play on it, if the room has one. */
interface RoundDeal {
  readonly deal: Deal;
  readonly botRuns: PlayerRun[];
}

const BOT_NAMES: Record<BotLevel, string> = { easy: 'Easy bot', medium: 'Medium bot', hard: 'Hard bot' };

export const getBotId = (level: BotLevel): string => `bot-${level}`;

export class DealFactory {
  readonly #deps: DealFactoryDependencies;
  /** Each new deal may cost a search for a winnable deck, and a bot's run. */
  readonly #dealsByPlayer: RateLimiter;

  constructor(deps: DealFactoryDependencies) {
    this.#deps = deps;
    this.#dealsByPlayer = deps.limits.createRateLimiter(120);
  }

  /** The deal is charged to `playerId`. `source` is a deck, or the kind of deck to generate. */
  async createDeal(
    playerId: string,
    rules: RuleSet,
    source: KnownDeck | 'winnable' | 'any',
    botLevel: BotLevel | null | undefined,
  ): Promise<RoundDeal> {
    this.#dealsByPlayer.consumeOrThrow(playerId, 'player');
    let deck = source === 'any' ? createRandomDeck() : source;
    if (deck === 'winnable') deck = await this.#deps.solverPool.takeWinnableDeck(rules);
    const deal = { rules, deck };
    return { deal, botRuns: botLevel ? [await this.#createBotRun(botLevel, deal)] : [] };
  }

  /** The bot's whole log is generated now, and revealed as its times pass. */
  async #createBotRun(level: BotLevel, deal: Deal): Promise<PlayerRun> {
    const { prisma, now, solverPool } = this.#deps;
    const player: Player = { id: getBotId(level), name: BOT_NAMES[level], tag: 0 };
    const [moves] = await Promise.all([
      solverPool.generateBotLog(deal.rules, deal.deck, level),
      ensureBotPlayer(prisma, player, level, now()),
    ]);
    return { ...createRun(player, deal), kind: 'bot', script: appendMoves(EMPTY_LOG, moves) };
  }
}
