import {
  type Calendar,
  DAILY_VARIANTS,
  type DailyStatus,
  type DailyVariant,
  type GameView,
  type Player,
} from '@pyramid/core/protocol';
import { DECK_SIZE, getRuleSet } from '@pyramid/core/rules';
import {
  createRun,
  type DailyGame,
  type Deal,
  type Game,
  getDailyClosingTime,
} from '../../domain/games/model/game.ts';
import { buildGameView } from '../../domain/games/model/view.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import { lockExistingPlayers } from '../../domain/players/player-store.ts';
import { createId } from '../../platform/crypto/random.ts';
import type { Prisma, PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import { createBatcher } from '../../platform/scheduler/batch.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { addDays, type Day, getDayAt, getDayEnd } from '../../platform/time/day.ts';
import { countBetterResults } from './band-queries.ts';
import { DailyDealProvider, type DealProviderDependencies } from './deal-provider.ts';
import {
  type DailyKey,
  findDailyEntry,
  insertDailyGames,
  listClearedDays,
  listEntriesBetween,
  listMonthDeals,
} from './queries.ts';

export interface DailyServiceDependencies extends DealProviderDependencies {
  readonly now: Clock;
  readonly games: GameService;
}

interface EntryRequest {
  readonly gameId: string;
  readonly player: Player;
  readonly day: Day;
  readonly deal: Deal;
}

/**
 * Until a day closes, its runs are open only to players who cleared it. Finishing is not enough, or a second account
 * could start, finish and copy the leader.
 */
export async function canOpenDailyRuns(
  { prisma, now }: { prisma: PrismaClient; now: Clock },
  key: DailyKey,
  viewerId: string | null,
): Promise<boolean> {
  if (now() >= getDailyClosingTime(key.day)) return true;
  return viewerId !== null && (await findDailyEntry(prisma, viewerId, key))?.fewestLeft === 0;
}

/** Each player's one ranked run of a day. */
export class DailyService {
  readonly #deps: DailyServiceDependencies;
  readonly #deals: DailyDealProvider;
  // Both are batched, because most players start at midnight.
  readonly #findCurrentEntries = createBatcher((playerIds: string[]) => this.#loadCurrentEntries(playerIds));
  readonly #createEntry = createBatcher((requests: EntryRequest[]) => this.#insertEntries(requests));

  constructor(deps: DailyServiceDependencies) {
    this.#deps = deps;
    this.#deals = new DailyDealProvider(deps);
  }

  /** Returns the player's open run, even yesterday's, or else their run of today, new or ended. */
  async startRun(player: Player, variant: DailyVariant): Promise<GameView> {
    const { games, now } = this.#deps;
    const today = getDayAt(now());
    for (const entry of await this.#findCurrentEntries(player.id)) {
      if (entry.variant !== variant) continue;
      const game = await games.readGame(entry.gameId);
      if (game.phase !== 'over' || entry.day === today) return buildGameView(game, player.id, now());
    }
    return buildGameView(await this.findOrCreateGame(player, variant, today), player.id, now());
  }

  async findOrCreateGame(player: Player, variant: DailyVariant, day: Day): Promise<Game> {
    const { prisma, games } = this.#deps;
    const deal = { rules: getRuleSet(variant), deck: await this.#deals.getDeck(variant, day) };
    const game = await this.#createEntry({ gameId: createId(), player, day, deal });
    if (game) return games.cache.mergeGame(game);
    const entry = await findDailyEntry(prisma, player.id, { variant, day });
    // The insert is skipped only for a player who has an entry or has been deleted.
    if (!entry) throw createRequestError('player-required');
    return games.readGame(entry.gameId);
  }

  async hasEntry(playerId: string, key: DailyKey): Promise<boolean> {
    return (await findDailyEntry(this.#deps.prisma, playerId, key)) !== null;
  }

  async getStatus(playerId: string | null): Promise<DailyStatus> {
    const now = this.#deps.now();
    const today = getDayAt(now);
    const entries = playerId ? await this.#findCurrentEntries(playerId) : [];
    const runs = DAILY_VARIANTS.flatMap((variant) =>
      entries
        .filter((entry) => entry.variant === variant)
        .map(async (entry) => {
          const { day, gameId, fewestLeft, struck } = entry;
          return { variant, day, gameId, fewestLeft, struck, standing: await this.#findStanding(entry) };
        }),
    );
    return {
      now,
      day: today,
      nextDayAt: getDayEnd(today),
      streak: playerId ? await this.getStreak(playerId) : 0,
      runs: await Promise.all(runs),
    };
  }

  /** Consecutive days, ending today or yesterday, on which the player cleared a daily. */
  async getStreak(playerId: string): Promise<number> {
    const clearedDays = new Set(await listClearedDays(this.#deps.prisma, playerId));
    const today = getDayAt(this.#deps.now());
    // Today is not over, so it cannot break a streak yet.
    const lastDay = clearedDays.has(today) ? today : addDays(today, -1);
    let streak = 0;
    while (clearedDays.has(addDays(lastDay, -streak))) streak += 1;
    return streak;
  }

  /** `month` is YYYY-MM. */
  async getCalendar(month: string, viewerId: string | null): Promise<Calendar> {
    const deals = await listMonthDeals(this.#deps.prisma, month, viewerId);
    return {
      deals: deals.map(({ day, variant, entries: [entry] }) => ({
        day,
        variant,
        outcome: entry ? (entry.fewestLeft === 0 && !entry.struck ? 'cleared' : 'played') : null,
      })),
    };
  }

  async #findStanding(entry: Prisma.DailyEntryModel): Promise<DailyStatus['runs'][number]['standing']> {
    const { variant, day, listed, fewestLeft, moves, timeMs } = entry;
    if (!listed || fewestLeft === null || moves === null || timeMs === null) return null;
    // Every result is better than the second key, so its count is the table's size.
    const [betterCount = 0, total = 0] = await countBetterResults(
      this.#deps.prisma,
      { variant, day, ordering: 'score' },
      [
        { fewestLeft, moves, timeMs },
        { fewestLeft: DECK_SIZE + 1, moves: 0, timeMs: 0 },
      ],
    );
    return { rank: betterCount + 1, total };
  }

  /** For each player: yesterday's runs that are still open, then today's. */
  async #loadCurrentEntries(playerIds: string[]): Promise<(playerId: string) => Prisma.DailyEntryModel[]> {
    const today = getDayAt(this.#deps.now());
    const entries = await listEntriesBetween(this.#deps.prisma, playerIds, addDays(today, -1), today);
    return (playerId) =>
      entries.filter(
        (entry) => entry.playerId === playerId && (entry.day === today || entry.fewestLeft === null),
      );
  }

  /** Yields each request's new game, or undefined if the player already has a run on that deal. */
  async #insertEntries(requests: EntryRequest[]): Promise<(request: EntryRequest) => Game | undefined> {
    const { prisma, now } = this.#deps;
    const games = await prisma.$transaction(async (tx) => {
      // A player who has just been deleted must not fail the whole batch.
      const playerIds = await lockExistingPlayers(
        tx,
        requests.map(({ player }) => player.id),
      );
      const accepted = playerIds.flatMap((id) => requests.filter(({ player }) => player.id === id));
      return insertDailyGames(
        tx,
        accepted.map((request) => createDailyGame(request, now())),
      );
    });
    return ({ gameId }) => games.find(({ id }) => id === gameId);
  }
}

const createDailyGame = ({ gameId, player, day, deal }: EntryRequest, now: number): DailyGame => ({
  kind: 'daily',
  id: gameId,
  ...deal,
  phase: 'playing',
  version: 1,
  startsAt: now,
  endsAt: getDailyClosingTime(day),
  day,
  ghost: null,
  runs: [createRun(player, deal)],
});
