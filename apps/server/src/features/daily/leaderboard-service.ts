import type {
  DailyVariant,
  Distribution,
  Leaderboard,
  LeaderboardEntry,
  LeaderboardQuery,
} from '@pyramid/core/protocol';
import { DECK_SIZE, formatDeck } from '@pyramid/core/rules';
import { decodeDeck } from '../../domain/games/model/encoding.ts';
import { getDailyClosingTime } from '../../domain/games/model/game.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { type Clock, MINUTE_MS } from '../../platform/time/clock.ts';
import { type Day, getDayAt } from '../../platform/time/day.ts';
import { countBetterResults, type ResultKey } from './band-queries.ts';
import {
  type DailyResult,
  findPlayerResult,
  getLeaderboardSummary,
  listResultPage,
} from './leaderboard-queries.ts';
import { canOpenDailyRuns } from './service.ts';

interface LeaderboardDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
}

const BEST_KEY: ResultKey = { fewestLeft: 0, moves: 0, timeMs: 0 };

/** For each histogram: the table that it counts in, its buckets' lower bounds, and the first `fewestLeft` beyond it. */
const HISTOGRAMS = [
  {
    measure: 'timeMs',
    ordering: 'time',
    bounds: [0, 1, 2, 3, 4, 6, 10].map((minutes) => minutes * MINUTE_MS),
    endFewestLeft: 1,
  },
  { measure: 'fewestLeft', ordering: 'score', bounds: [1, 6, 16], endFewestLeft: DECK_SIZE + 1 },
] as const;

const areTied = (a: ResultKey, b: ResultKey): boolean =>
  a.fewestLeft === b.fewestLeft && a.moves === b.moves && a.timeMs === b.timeMs;

export class LeaderboardService {
  readonly #deps: LeaderboardDependencies;

  constructor(deps: LeaderboardDependencies) {
    this.#deps = deps;
  }

  async getLeaderboard(
    variant: DailyVariant,
    query: LeaderboardQuery,
    viewerId: string | null,
  ): Promise<Leaderboard> {
    const { prisma, now } = this.#deps;
    const today = getDayAt(now());
    const { order, page, pageSize, day = today } = query;
    const table = { variant, day, ordering: order };
    const offset = (page - 1) * pageSize;

    const [results, viewerResult, { deck, par, total, previousDay, nextDay }, runsOpen] = await Promise.all([
      listResultPage(prisma, table, offset, pageSize),
      findPlayerResult(prisma, table, viewerId),
      getLeaderboardSummary(prisma, table),
      canOpenDailyRuns(this.#deps, table, viewerId),
    ]);
    // The page may begin among results that share a rank.
    const keys = [viewerResult, offset > 0 ? results[0] : undefined].filter((key) => key !== undefined);
    const betterCounts = keys.length > 0 ? await countBetterResults(prisma, table, keys) : [];
    const getCountedRank = (result: DailyResult): number => 1 + (betterCounts[keys.indexOf(result)] ?? 0);

    const entries: LeaderboardEntry[] = [];
    for (const result of results) {
      const previous = entries.at(-1);
      const rank = !previous
        ? getCountedRank(result)
        : areTied(previous, result)
          ? previous.rank
          : offset + entries.length + 1;
      entries.push({ rank, ...result });
    }
    const closesAt = getDailyClosingTime(day);
    const isClosed = now() >= closesAt;
    return {
      day,
      entries,
      total,
      you: viewerResult ? { rank: getCountedRank(viewerResult), ...viewerResult } : null,
      previousDay,
      nextDay: nextDay ?? (day < today ? today : null),
      runsOpen,
      par,
      closesAt: isClosed ? null : closesAt,
      deck: deck && isClosed ? formatDeck(decodeDeck(deck)) : null,
    };
  }

  /** The histograms of a day's results, with the viewer's bucket marked. */
  async getDistribution(
    variant: DailyVariant,
    requestedDay: Day | undefined,
    viewerId: string | null,
  ): Promise<Distribution> {
    const { prisma, now } = this.#deps;
    const day = requestedDay ?? getDayAt(now());
    const [viewerResult, ...cumulativeCounts] = await Promise.all([
      findPlayerResult(prisma, { variant, day, ordering: 'score' }, viewerId),
      ...HISTOGRAMS.map(({ measure, ordering, bounds, endFewestLeft }) => {
        const keys = [
          ...bounds.map((from) => ({ ...BEST_KEY, [measure]: from })),
          { ...BEST_KEY, fewestLeft: endFewestLeft },
        ];
        return countBetterResults(prisma, { variant, day, ordering }, keys);
      }),
    ]);
    const groups = HISTOGRAMS.flatMap(({ measure, bounds }, histogramIndex) => {
      const counts = cumulativeCounts[histogramIndex] ?? [];
      const viewerValue =
        viewerResult && (measure === 'fewestLeft' || viewerResult.fewestLeft === 0)
          ? viewerResult[measure]
          : -1;
      return bounds.map((from, index) => {
        const below = bounds[index + 1] ?? null;
        const players = (counts[index + 1] ?? 0) - (counts[index] ?? 0);
        return {
          measure,
          from,
          below,
          players,
          you: viewerValue >= from && viewerValue < (below ?? Infinity),
        };
      });
    });
    return { groups };
  }
}
