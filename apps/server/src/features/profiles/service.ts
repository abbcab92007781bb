import type { PastGames, PersonalBest, Profile } from '@pyramid/core/protocol';
import { getDailyClosingTime } from '../../domain/games/model/game.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { addDays, getDayAt } from '../../platform/time/day.ts';
import type { DailyService } from '../daily/index.ts';
import { listGameSummaries, listPastGameIds, requireProfileOwner } from './queries.ts';
import { listRatingHistories } from './rating-queries.ts';
import { getRaceRecord, listClearTimes } from './record-queries.ts';

export interface ProfileServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly daily: DailyService;
}

const PAGE_SIZE = 20;

export class ProfileService {
  readonly #deps: ProfileServiceDependencies;

  constructor(deps: ProfileServiceDependencies) {
    this.#deps = deps;
  }

  async getProfile(playerId: string, viewerId: string | null): Promise<Profile> {
    const { prisma, daily } = this.#deps;
    const { name, tag, createdAt } = await requireProfileOwner(prisma, playerId);
    const [streak, ratings, record] = await Promise.all([
      daily.getStreak(playerId),
      listRatingHistories(prisma, playerId),
      getRaceRecord(prisma, playerId, viewerId),
    ]);
    return { playerId, name, tag, joinedAt: createdAt.getTime(), streak, ratings, ...record };
  }

  async getPersonalBest(playerId: string, gameId: string): Promise<PersonalBest> {
    const clears = await listClearTimes(this.#deps.prisma, playerId, gameId);
    const earlierClears = clears.filter((clear) => clear.gameId !== gameId);
    const isComparable = earlierClears.length > 0 && earlierClears.length < clears.length;
    return {
      previousBestMs: isComparable
        ? earlierClears.reduce((bestMs, { timeMs }) => Math.min(bestMs, timeMs), Infinity)
        : null,
    };
  }

  /** Public races and listed dailies, latest first. Until its day closes, a daily is shown only to its player. */
  async listPastGames(playerId: string, viewerId: string | null, page: number): Promise<PastGames> {
    const { prisma } = this.#deps;
    await requireProfileOwner(prisma, playerId);
    const now = this.#deps.now();
    const yesterday = addDays(getDayAt(now), -1);
    const firstOpenDay = now < getDailyClosingTime(yesterday) ? yesterday : getDayAt(now);
    // One extra id tells whether there is another page.
    const ids = await listPastGameIds(prisma, {
      playerId,
      viewerId,
      firstOpenDay,
      offset: (page - 1) * PAGE_SIZE,
      limit: PAGE_SIZE + 1,
    });
    const games = await listGameSummaries(prisma, playerId, ids.slice(0, PAGE_SIZE));
    return {
      games: games.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)),
      hasMore: ids.length > PAGE_SIZE,
    };
  }
}
