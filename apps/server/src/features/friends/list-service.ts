import type { Friend, FriendList, OpponentList, PairRoom, PlayerRef, Relation } from '@pyramid/core/protocol';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { getDayAt } from '../../platform/time/day.ts';
import { canOpenDailyRuns } from '../daily/index.ts';
import {
  type ActiveRun,
  findPairRoomId,
  listActiveRuns,
  listDailyResults,
  listOpponents,
} from './activity-queries.ts';
import type { PresenceService } from './presence-service.ts';
import { isPresenceHidden, listRelatedPlayers } from './queries.ts';

interface FriendListDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly presence: PresenceService;
}

export class FriendListService {
  readonly #deps: FriendListDependencies;

  constructor(deps: FriendListDependencies) {
    this.#deps = deps;
  }

  async getFriendList(viewerId: string | null): Promise<FriendList> {
    if (viewerId === null) return { friends: [], received: [], sent: [], blocked: [], presenceHidden: false };
    const { prisma } = this.#deps;
    const relatedPlayers = await listRelatedPlayers(prisma, viewerId);
    const filterByRelation = (relation: Relation): PlayerRef[] =>
      relatedPlayers.filter((player) => player.relation === relation);
    return {
      friends: await this.#buildFriends(filterByRelation('friend'), viewerId),
      received: filterByRelation('received'),
      sent: filterByRelation('sent'),
      blocked: filterByRelation('blocked'),
      presenceHidden: await isPresenceHidden(prisma, viewerId),
    };
  }

  /** Separate from the friend list, which is polled, because it reads all of the viewer's races. */
  async getOpponentList(viewerId: string | null): Promise<OpponentList> {
    const { prisma, now } = this.#deps;
    const opponents = viewerId === null ? [] : await listOpponents(prisma, viewerId, now());
    return {
      friends: opponents.filter(({ isFriend }) => isFriend),
      recent: opponents.filter(({ isFriend }) => !isFriend),
    };
  }

  async findPairRoom(viewerId: string, otherId: string): Promise<PairRoom> {
    return { roomId: await findPairRoomId(this.#deps.prisma, viewerId, otherId) };
  }

  async #buildFriends(players: readonly PlayerRef[], viewerId: string): Promise<Friend[]> {
    if (players.length === 0) return [];
    const { prisma, now, presence } = this.#deps;
    const playerIds = players.map(({ playerId }) => playerId);
    const onlineIds = await presence.listOnlineIds(playerIds);
    const activeRuns = onlineIds.length > 0 ? await listActiveRuns(prisma, onlineIds, now()) : [];
    const watchableRuns = await this.#filterWatchableRuns(activeRuns, viewerId);
    const dailyResults = await listDailyResults(prisma, playerIds, getDayAt(now()));
    return players
      .map(({ playerId, name, tag }) => ({
        playerId,
        name,
        tag,
        online: onlineIds.includes(playerId),
        playing: activeRuns.some((run) => run.playerId === playerId),
        watchGameId: watchableRuns.find((run) => run.playerId === playerId)?.gameId ?? null,
        dailies: dailyResults.filter((result) => result.playerId === playerId),
      }))
      .sort((a, b) => Number(b.online) - Number(a.online) || a.name.localeCompare(b.name) || a.tag - b.tag);
  }

  async #filterWatchableRuns(runs: readonly ActiveRun[], viewerId: string): Promise<ActiveRun[]> {
    const watchableRuns = runs.filter((run) => run.isPublicRace);
    for (const sameDealRuns of Map.groupBy(runs, ({ variant, day }) => `${variant} ${day}`).values()) {
      const [run] = sameDealRuns;
      if (run?.day && (await canOpenDailyRuns(this.#deps, { variant: run.variant, day: run.day }, viewerId)))
        watchableRuns.push(...sameDealRuns);
    }
    return watchableRuns;
  }
}
