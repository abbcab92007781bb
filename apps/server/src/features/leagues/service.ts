import {
  type LeagueInvite,
  type LeagueList,
  type LeagueRemoval,
  type LeagueView,
  MAX_LEAGUE_MEMBERS,
  MAX_LEAGUES_PER_PLAYER,
} from '@pyramid/core/protocol';
import { generateLeagueName } from '../../domain/players/generated-names.ts';
import type { ExportSection } from '../../domain/players/player-data.ts';
import { findVisiblePlayers, lockPlayer } from '../../domain/players/player-store.ts';
import { createId } from '../../platform/crypto/random.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { Clock } from '../../platform/time/clock.ts';
import {
  countMemberships,
  countVisibleMembers,
  deleteLeagueRow,
  deleteMember,
  findSuccessorId,
  insertLeague,
  insertMember,
  type League,
  listMembers,
  listMemberships,
  lockLeague,
  lockLeagueByToken,
  lockLeaguesOfMember,
  requireLeagueByToken,
  requireLeagueMembership,
  updateLeague,
} from './queries.ts';

export interface LeagueServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly generatedNamesOnly: boolean;
}

type LeagueUpdate = (tx: Transaction, league: League) => Promise<unknown>;

/** Leagues and their membership. */
export class LeagueService {
  readonly #deps: LeagueServiceDependencies;

  constructor(deps: LeagueServiceDependencies) {
    this.#deps = deps;
  }

  async getLeagueView(id: string, viewerId: string | null): Promise<LeagueView> {
    const { prisma } = this.#deps;
    const league = await requireLeagueMembership(prisma, id, viewerId);
    const { ownerId, inviteToken } = league;
    const view: LeagueView = {
      id,
      name: this.#getDisplayName(league),
      ownerId,
      inviteToken,
      members: [],
      hiddenIds: [],
    };
    for (const { hidden, ...member } of await listMembers(prisma, id)) {
      if (!hidden || member.playerId === viewerId) view.members.push(member);
      else if (viewerId === ownerId) view.hiddenIds.push(member.playerId);
    }
    return view;
  }

  async listLeagues(playerId: string | null): Promise<LeagueList> {
    const { prisma } = this.#deps;
    const leagues: LeagueList['leagues'] = [];
    for (const { league } of playerId === null ? [] : await listMemberships(prisma, playerId))
      leagues.push({
        id: league.id,
        name: this.#getDisplayName(league),
        size: await countVisibleMembers(prisma, league.id, playerId),
        owned: league.ownerId === playerId,
      });
    return { leagues };
  }

  /** What an invite link shows to a viewer who has not joined. */
  async getInviteView(token: string, viewerId: string | null): Promise<LeagueInvite> {
    const { prisma } = this.#deps;
    const league = await requireLeagueByToken(prisma, token);
    const [owner] = await findVisiblePlayers(prisma, [league.ownerId]);
    const isMember =
      viewerId !== null && (await countMemberships(prisma, { leagueId: league.id, playerId: viewerId })) > 0;
    return {
      name: this.#getDisplayName(league),
      owner: owner ? { playerId: owner.id, name: owner.name, tag: owner.tag } : null,
      size: await countVisibleMembers(prisma, league.id, viewerId),
      leagueId: isMember ? league.id : null,
    };
  }

  async createLeague(ownerId: string, name: string | undefined): Promise<LeagueView> {
    if (name !== undefined) this.#assertNamesAllowed();
    const id = createId();
    await this.#deps.prisma.$transaction(async (tx) => {
      await lockPlayer(tx, ownerId);
      const createdAt = new Date(this.#deps.now());
      await insertLeague(tx, {
        id,
        name: name ?? generateLeagueName(id),
        ownerId,
        inviteToken: createId(),
        createdAt,
      });
      await addMember(tx, id, ownerId, createdAt);
    });
    return this.getLeagueView(id, ownerId);
  }

  /** Idempotent. */
  async joinLeague(token: string, playerId: string): Promise<LeagueView> {
    const { id } = await this.#deps.prisma.$transaction(async (tx) => {
      // Prevents two requests from both passing MAX_LEAGUES_PER_PLAYER.
      await lockPlayer(tx, playerId);
      const league = await lockLeagueByToken(tx, token);
      const isMember = (await countMemberships(tx, { leagueId: league.id, playerId })) > 0;
      if (!isMember) await addMember(tx, league.id, playerId, new Date(this.#deps.now()));
      return league;
    });
    return this.getLeagueView(id, playerId);
  }

  async renameLeague(id: string, ownerId: string, name: string): Promise<LeagueView> {
    this.#assertNamesAllowed();
    await this.#updateAsOwner(id, ownerId, (tx) => updateLeague(tx, id, { name }));
    return this.getLeagueView(id, ownerId);
  }

  async replaceInviteToken(id: string, ownerId: string): Promise<LeagueView> {
    await this.#updateAsOwner(id, ownerId, (tx) => updateLeague(tx, id, { inviteToken: createId() }));
    return this.getLeagueView(id, ownerId);
  }

  async removeMember(id: string, ownerId: string, { playerId, newLink }: LeagueRemoval): Promise<LeagueView> {
    await this.#updateAsOwner(id, ownerId, async (tx) => {
      if (playerId === ownerId) throw createRequestError('cannot-remove-owner');
      await deleteMember(tx, id, playerId);
      if (newLink) await updateLeague(tx, id, { inviteToken: createId() });
    });
    return this.getLeagueView(id, ownerId);
  }

  async deleteLeague(id: string, ownerId: string): Promise<LeagueList> {
    await this.#updateAsOwner(id, ownerId, (tx) => deleteLeagueRow(tx, id));
    return this.listLeagues(ownerId);
  }

  async leaveLeague(id: string, playerId: string): Promise<LeagueList> {
    await this.#updateAsMember(id, playerId, (tx, league) => endMembership(tx, league, playerId));
    return this.listLeagues(playerId);
  }

  leaveAllLeagues(playerId: string): Promise<void> {
    return this.#deps.prisma.$transaction(async (tx) => {
      for (const league of await lockLeaguesOfMember(tx, playerId)) await endMembership(tx, league, playerId);
    });
  }

  async exportMemberships(playerId: string): Promise<ExportSection> {
    const memberships = await listMemberships(this.#deps.prisma, playerId);
    return {
      leagues: memberships.map(({ league, joinedAt }) => ({
        id: league.id,
        name: this.#getDisplayName(league),
        owned: league.ownerId === playerId,
        joinedAt: joinedAt.getTime(),
      })),
    };
  }

  async #updateAsMember(id: string, playerId: string, update: LeagueUpdate): Promise<void> {
    await this.#deps.prisma.$transaction(async (tx) => {
      await lockLeague(tx, id);
      await update(tx, await requireLeagueMembership(tx, id, playerId));
    });
  }

  #updateAsOwner(id: string, playerId: string, update: LeagueUpdate): Promise<void> {
    return this.#updateAsMember(id, playerId, (tx, league) => {
      if (league.ownerId !== playerId) throw createRequestError('league-owner-required');
      return update(tx, league);
    });
  }

  #getDisplayName({ id, name }: League): string {
    return this.#deps.generatedNamesOnly ? generateLeagueName(id) : name;
  }

  #assertNamesAllowed(): void {
    if (this.#deps.generatedNamesOnly) throw createRequestError('generated-league-names-only');
  }
}

async function addMember(tx: Transaction, leagueId: string, playerId: string, joinedAt: Date): Promise<void> {
  if ((await countMemberships(tx, { leagueId })) >= MAX_LEAGUE_MEMBERS)
    throw createRequestError('league-full', { maxMemberCount: MAX_LEAGUE_MEMBERS });
  if ((await countMemberships(tx, { playerId })) >= MAX_LEAGUES_PER_PLAYER)
    throw createRequestError('league-limit', { maxLeagueCount: MAX_LEAGUES_PER_PLAYER });
  await insertMember(tx, { leagueId, playerId, joinedAt });
}

/** When the owner leaves, ownership passes to the earliest member. A league with no members is deleted. */
async function endMembership(tx: Transaction, league: League, playerId: string): Promise<void> {
  await deleteMember(tx, league.id, playerId);
  if (playerId !== league.ownerId) return;
  const successorId = await findSuccessorId(tx, league.id);
  if (successorId) await updateLeague(tx, league.id, { ownerId: successorId });
  else await deleteLeagueRow(tx, league.id);
}
