import type {
  DailyVariant,
  LeagueDay,
  LeaguePeriod,
  LeagueSpan,
  LeagueStandings,
} from '@pyramid/core/protocol';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { type Day, getDayAt } from '../../platform/time/day.ts';
import { canOpenDailyRuns } from '../daily/index.ts';
import { getLeagueSpan } from './periods.ts';
import { requireLeagueMembership } from './queries.ts';
import { buildDayEntries, buildStandings } from './scoring.ts';
import { listDayResults, listMemberResults } from './table-queries.ts';

interface TableQuery {
  readonly id: string;
  readonly variant: DailyVariant;
  readonly day?: Day | undefined;
}

interface TableDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
}

export class LeagueTableService {
  readonly #deps: TableDependencies;

  constructor(deps: TableDependencies) {
    this.#deps = deps;
  }

  async getDayTable(query: TableQuery, viewerId: string | null): Promise<LeagueDay> {
    const span = await this.#getSpan(query, 'day', viewerId);
    const entries = buildDayEntries(await listDayResults(this.#deps.prisma, { ...query, ...span }));
    const runsOpen = await canOpenDailyRuns(this.#deps, { variant: query.variant, day: span.from }, viewerId);
    return { ...span, entries, runsOpen };
  }

  async getStandings(
    query: TableQuery & { period: LeaguePeriod },
    viewerId: string | null,
  ): Promise<LeagueStandings> {
    const span = await this.#getSpan(query, query.period, viewerId);
    const members = await listMemberResults(this.#deps.prisma, { ...query, ...span });
    return { ...span, entries: await buildStandings(members) };
  }

  async #getSpan(
    { id, day }: TableQuery,
    period: LeaguePeriod,
    viewerId: string | null,
  ): Promise<LeagueSpan> {
    const { createdAt } = await requireLeagueMembership(this.#deps.prisma, id, viewerId);
    const today = getDayAt(this.#deps.now());
    return getLeagueSpan(period, day ?? today, { first: getDayAt(createdAt.getTime()), today });
  }
}
