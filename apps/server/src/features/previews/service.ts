import type { GameService } from '../../domain/games/service/game-service.ts';
import { findVisiblePlayers } from '../../domain/players/player-store.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { TaskScheduler } from '../../platform/scheduler/task-scheduler.ts';
import type { Clock } from '../../platform/time/clock.ts';
import type { ChallengeService } from '../challenges/index.ts';
import { canOpenDailyRuns } from '../daily/index.ts';
import type { FriendService } from '../friends/index.ts';
import type { LeagueService } from '../leagues/index.ts';
import type { RoomService } from '../rooms/index.ts';
import {
  buildChallengePreview,
  buildDailyChallengePreview,
  buildFriendLinkPreview,
  buildGamePreview,
  buildLeaguePreview,
  buildRoomPreview,
  buildSitePreview,
  type Preview,
} from './previews.ts';

export interface PreviewServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly scheduler: TaskScheduler;
  readonly games: GameService;
  readonly challenges: ChallengeService;
  readonly leagues: LeagueService;
  readonly friends: FriendService;
  readonly rooms: RoomService;
}

/** Browsers request these pages too, so a slow lookup must not delay the response. */
const LOOKUP_TIMEOUT_MS = 300;
/** Bounds the lookups that accumulate while the database is unresponsive. */
const MAX_ACTIVE_LOOKUPS = 50;

type PreviewLookup = (id: string) => Promise<Preview | undefined>;

/** A preview is public, so it contains only what a viewer with no session may see, and no card. */
export class PreviewService {
  readonly #deps: PreviewServiceDependencies;
  readonly #lookups: [pathPattern: RegExp, lookUp: PreviewLookup][] = [
    [/^\/g\/([\w-]+)(?:\/replay)?\/?$/, (id) => this.#findGamePreview(id)],
    [/^\/r\/([\w-]+)\/?$/, (id) => this.#findRoomPreview(id)],
    [/^\/c\/([\w-]+)\/?$/, (id) => this.#findChallengePreview(id)],
    [
      /^\/f\/([\w-]+)\/?$/,
      async (token) => buildFriendLinkPreview((await this.#deps.friends.getLinkView(token, null)).owner),
    ],
    [
      /^\/l\/([\w-]+)\/?$/,
      async (token) => buildLeaguePreview(await this.#deps.leagues.getInviteView(token, null)),
    ],
  ];
  #activeLookupCount = 0;

  constructor(deps: PreviewServiceDependencies) {
    this.#deps = deps;
  }

  async getPreview(path: string): Promise<Preview> {
    for (const [pathPattern, lookUp] of this.#lookups) {
      const id = pathPattern.exec(path)?.[1];
      if (id && this.#activeLookupCount < MAX_ACTIVE_LOOKUPS)
        return (await this.#runWithTimeout(lookUp, id)) ?? buildSitePreview();
    }
    return buildSitePreview();
  }

  /** Resolves to undefined on a timeout or an error. The scheduler logs unexpected errors. */
  #runWithTimeout(lookUp: PreviewLookup, id: string): Promise<Preview | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, LOOKUP_TIMEOUT_MS, undefined);
      this.#activeLookupCount += 1;
      this.#deps.scheduler.runTask(async () => {
        try {
          resolve(await lookUp(id));
        } finally {
          resolve(undefined);
          this.#activeLookupCount -= 1;
          clearTimeout(timer);
        }
      });
    });
  }

  async #findGamePreview(id: string): Promise<Preview | undefined> {
    const { prisma, games } = this.#deps;
    const game = await games.readGame(id);
    if (await games.getAccessError(game, null)) return undefined;
    const playerIds = game.runs.map((run) => run.playerId);
    if (game.kind === 'race') playerIds.push(game.race.hostId);
    return buildGamePreview(game, await findVisiblePlayers(prisma, playerIds));
  }

  async #findRoomPreview(id: string): Promise<Preview> {
    const room = await this.#deps.rooms.getRoomView(id);
    const [host] = await findVisiblePlayers(this.#deps.prisma, [room.hostId]);
    return buildRoomPreview(host, room.rules);
  }

  async #findChallengePreview(id: string): Promise<Preview> {
    const { prisma, challenges } = this.#deps;
    const challenge = await challenges.getChallenge(id);
    const { playerId, rules, day } = challenge;
    const [sender] = await findVisiblePlayers(prisma, [playerId]);
    const isSecret = day !== null && !(await canOpenDailyRuns(this.#deps, { variant: rules, day }, null));
    return isSecret
      ? buildDailyChallengePreview(sender, rules, day)
      : buildChallengePreview(sender, challenge);
  }
}
