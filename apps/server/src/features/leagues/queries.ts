import type { LeagueView } from '@pyramid/core/protocol';
import type { Transaction } from '../../platform/db/database.ts';
import { Prisma } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';

export type League = Prisma.LeagueModel;

/** A non-member gets the same error as for a league that does not exist. */
export async function requireLeagueMembership(
  tx: Transaction,
  id: string,
  playerId: string | null,
): Promise<League> {
  const league = await tx.league.findUnique({
    where: { id, members: { some: { playerId: playerId ?? '' } } },
  });
  if (!league) throw createRequestError('league-not-found');
  return league;
}

export async function requireLeagueByToken(tx: Transaction, inviteToken: string): Promise<League> {
  const league = await tx.league.findUnique({ where: { inviteToken } });
  if (!league) throw createRequestError('league-invite-not-found');
  return league;
}

/** Serializes the changes to a league across all servers. A player's lock must be taken before this one. */
export async function lockLeague(tx: Transaction, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM leagues WHERE id = ${id} FOR UPDATE`;
}

export async function lockLeagueByToken(tx: Transaction, inviteToken: string): Promise<League> {
  await tx.$executeRaw`SELECT FROM leagues WHERE invite_token = ${inviteToken} FOR UPDATE`;
  return requireLeagueByToken(tx, inviteToken);
}

export async function lockLeaguesOfMember(tx: Transaction, playerId: string): Promise<League[]> {
  await tx.$executeRaw`
    SELECT FROM leagues WHERE id IN (SELECT league_id FROM league_members WHERE player_id = ${playerId})
    ORDER BY id FOR UPDATE`;
  return tx.league.findMany({ where: { members: { some: { playerId } } } });
}

export const insertLeague = (tx: Transaction, league: League): Promise<League> =>
  tx.league.create({ data: league });

export const updateLeague = (tx: Transaction, id: string, data: Partial<League>): Promise<League> =>
  tx.league.update({ where: { id }, data });

export const deleteLeagueRow = (tx: Transaction, id: string): Promise<League> =>
  tx.league.delete({ where: { id } });

export const countMemberships = (
  tx: Transaction,
  where: { leagueId?: string; playerId?: string },
): Promise<number> => tx.leagueMember.count({ where });

/** Hidden players are counted only for themselves. */
export const countVisibleMembers = (
  tx: Transaction,
  leagueId: string,
  viewerId: string | null,
): Promise<number> =>
  tx.leagueMember.count({
    where: { leagueId, OR: [{ player: { hidden: false } }, { playerId: viewerId ?? '' }] },
  });

export async function insertMember(tx: Transaction, member: Prisma.LeagueMemberModel): Promise<void> {
  await tx.leagueMember.createMany({ data: member });
}

export async function deleteMember(tx: Transaction, leagueId: string, playerId: string): Promise<void> {
  await tx.leagueMember.deleteMany({ where: { leagueId, playerId } });
}

/** The earliest member, preferring those who are not hidden. */
export async function findSuccessorId(tx: Transaction, leagueId: string): Promise<string | undefined> {
  const member = await tx.leagueMember.findFirst({
    where: { leagueId },
    orderBy: [{ player: { hidden: 'asc' } }, { joinedAt: 'asc' }, { playerId: 'asc' }],
  });
  return member?.playerId;
}

/** Up to `size` members whose ids follow `afterId`. */
interface MemberPage {
  readonly afterId: string;
  readonly size: number;
}

const MEMBERS_PER_QUERY = 100;

export const selectMemberPage = (leagueId: string, { afterId, size }: MemberPage): Prisma.Sql => Prisma.sql`
  SELECT player_id, joined_at, player.*
  FROM (
    SELECT player_id, joined_at FROM league_members WHERE league_id = ${leagueId} AND player_id > ${afterId}
    ORDER BY player_id LIMIT ${size}
  ) AS membership, LATERAL (SELECT name, tag, hidden FROM players WHERE id = player_id LIMIT 1) AS player`;

/** Moves are stored between the pages. `readPage` must return one row for each member, ordered by id. */
export async function readMemberPages<Row extends { playerId: string }>(
  readPage: (page: MemberPage) => Promise<Row[]>,
  size = MEMBERS_PER_QUERY,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let hasMore = true; hasMore;) {
    const page = await readPage({ afterId: rows.at(-1)?.playerId ?? '', size });
    rows.push(...page);
    hasMore = page.length === size;
  }
  return rows;
}

type Member = LeagueView['members'][number] & { hidden: boolean };

/** Ordered by `joinedAt`, then by id. */
export async function listMembers(tx: Transaction, leagueId: string): Promise<Member[]> {
  const members = await readMemberPages(
    (page) => tx.$queryRaw<Member[]>`
      SELECT player_id AS "playerId", name, tag, hidden, (extract(epoch FROM joined_at) * 1000)::float8 AS "joinedAt"
      FROM (${selectMemberPage(leagueId, page)}) AS member ORDER BY player_id`,
  );
  return members.sort((a, b) => a.joinedAt - b.joinedAt);
}

export const listMemberships = (
  tx: Transaction,
  playerId: string,
): Promise<{ league: League; joinedAt: Date }[]> =>
  tx.leagueMember.findMany({
    where: { playerId },
    include: { league: true },
    orderBy: [{ joinedAt: 'asc' }, { leagueId: 'asc' }],
  });
