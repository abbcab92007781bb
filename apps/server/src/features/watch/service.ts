import type { GameList, ReplayList } from '@pyramid/core/protocol';
import type { GameService } from '../../domain/games/service/game-service.ts';
import { countOpenGames } from '../../domain/games/store/game-read-store.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { TtlCache } from '../../platform/time/ttl-cache.ts';
import { listLiveGameIds, listReplayIds, listVisibleDailies } from './listing-queries.ts';
import { listGameHeadlines, listReplaySummaries } from './queries.ts';

export interface WatchDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly games: GameService;
}

const MAX_LISTED_GAMES = 100;
const MAX_REPLAYS = 24;
const LIVE_LIST_TTL_MS = 1000;

export class WatchService {
  readonly #deps: WatchDependencies;
  readonly #liveLists: TtlCache<GameList>;

  constructor(deps: WatchDependencies) {
    this.#deps = deps;
    this.#liveLists = new TtlCache(deps.now, LIVE_LIST_TTL_MS);
  }

  /** The query's cost grows with the number of open games, so on a busy server viewers share its result. */
  async listLiveGames(viewerId: string | null): Promise<GameList> {
    const { prisma, now } = this.#deps;
    const visibleDailies = await listVisibleDailies(prisma, viewerId, now());
    const loadList = async (): Promise<GameList> => {
      const ids = await listLiveGameIds(prisma, { visibleDailies, now: now() }, 'newest', MAX_LISTED_GAMES);
      return listGameHeadlines(prisma, { id: { in: ids } }, MAX_LISTED_GAMES);
    };
    const isBusy = (await countOpenGames(prisma, MAX_LISTED_GAMES)) === MAX_LISTED_GAMES;
    return isBusy ? this.#liveLists.getOrLoad(visibleDailies, loadList) : loadList();
  }

  /** The races in which the player's run is open, for a player who has lost the link. */
  async listOwnRaces(playerId: string | null): Promise<GameList> {
    if (playerId === null) return { games: [] };
    const { prisma, now } = this.#deps;
    const where = {
      race: { isNot: null },
      runs: { some: { playerId, end: null } },
      deadline: { isNot: null },
      endsAt: { gt: new Date(now()) },
    };
    return listGameHeadlines(prisma, where, MAX_LISTED_GAMES);
  }

  async listReplays(): Promise<ReplayList> {
    const { prisma, now } = this.#deps;
    const games = await listReplaySummaries(prisma, await listReplayIds(prisma, now(), MAX_REPLAYS));
    return { now: now(), games };
  }
}
