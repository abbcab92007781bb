import {
  type DailyVariant,
  DEFAULT_TIME_LIMIT_S,
  type Match,
  type Player,
  type Seek,
} from '@pyramid/core/protocol';
import { getRuleSet } from '@pyramid/core/rules';
import type { SolverPool } from '../../domain/deals/solver-pool.ts';
import { COUNTDOWN_MS, createRun, findRun } from '../../domain/games/model/game.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import { insertGames } from '../../domain/games/store/game-write-store.ts';
import { lockExistingPlayers } from '../../domain/players/player-store.ts';
import { getRatingPoints } from '../../domain/ratings/rating-store.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { createLobby, startCountdown } from '../rooms/index.ts';
import {
  assignMatch,
  deleteSeek,
  findMatchId,
  listOtherSeekers,
  lockOpenSeeks,
  type Seeker,
  upsertSeek,
} from './queries.ts';

export interface MatchmakingDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly games: GameService;
  readonly solverPool: SolverPool;
}

/** Clients renew their seek every second. */
const SEEK_TTL_MS = 4000;
/** Added to the countdown, because the opponent learns of the match only at their next renewal. */
const RENEWAL_DELAY_MS = 2000;
const UNLIMITED_WINDOW_AFTER_MS = 30_000;

/** The largest rating difference that a player accepts after waiting `waitedMs`. */
const getRatingWindow = (waitedMs: number): number =>
  waitedMs >= UNLIMITED_WINDOW_AFTER_MS ? Infinity : 100 + Math.floor(waitedMs / 1000) * 25;

/** Pairs players by rating. Seeks are database rows, so players on different servers are paired too. */
export class MatchmakingService {
  readonly #deps: MatchmakingDependencies;

  constructor(deps: MatchmakingDependencies) {
    this.#deps = deps;
  }

  /** Creates or renews the player's seek. A player who has an open match gets that match. */
  async renewSeek(player: Player, variant: DailyVariant): Promise<Seek> {
    const { prisma, now } = this.#deps;
    const rating = await getRatingPoints(prisma, player.id, variant);
    await this.#findOpenMatch(player.id);
    const seek = await upsertSeek(prisma, {
      playerId: player.id,
      variant,
      rating,
      since: new Date(now()),
      until: new Date(now() + SEEK_TTL_MS),
    });

    const waitedMs = Math.max(0, now() - seek.since.getTime());
    const window = getRatingWindow(waitedMs);
    const seeker = { ...seek, player };
    const opponent = seek.gameId ? undefined : await this.#findClosestOpponent(seeker, variant, window);
    const gameId = seek.gameId ?? (opponent ? await this.#createMatch([opponent, seeker], variant) : null);
    return { gameId, waitedMs, rating, window: window === Infinity ? null : window };
  }

  /** If the player has already been paired, the match stands and is returned. */
  async cancelSeek(playerId: string): Promise<Match> {
    await deleteSeek(this.#deps.prisma, playerId, null);
    return { gameId: await this.#findOpenMatch(playerId) };
  }

  /** Deletes the seek if the player's run in its match has ended. */
  async #findOpenMatch(playerId: string): Promise<string | null> {
    const { prisma, games } = this.#deps;
    const gameId = await findMatchId(prisma, playerId);
    if (!gameId) return null;
    if (!findRun(await games.readGame(gameId), playerId)?.end) return gameId;
    await deleteSeek(prisma, playerId, gameId);
    return null;
  }

  /** Each player must be within the other's window. */
  async #findClosestOpponent(
    { player, rating }: Seeker,
    variant: string,
    window: number,
  ): Promise<Seeker | undefined> {
    const now = this.#deps.now();
    const candidates = await listOtherSeekers(this.#deps.prisma, player.id, variant, now);
    const getDifference = (other: Seeker): number => Math.abs(other.rating - rating);
    return candidates
      .filter(
        (other) => getDifference(other) <= Math.min(window, getRatingWindow(now - other.since.getTime())),
      )
      .sort((a, b) => getDifference(a) - getDifference(b))[0];
  }

  /** Returns null if either player has been paired or has left in the meantime. The next renewal tries again. */
  async #createMatch(seekers: [Seeker, Seeker], variant: string): Promise<string | null> {
    const { prisma, now, solverPool } = this.#deps;
    const rules = getRuleSet(variant);
    const deal = { rules, deck: await solverPool.takeWinnableDeck(rules) };
    const playerIds = seekers.map(({ player }) => player.id);

    return prisma.$transaction(async (tx) => {
      if ((await lockOpenSeeks(tx, await lockExistingPlayers(tx, playerIds), variant)) < playerIds.length)
        return null;
      const settings = {
        seats: 2,
        timeLimitS: DEFAULT_TIME_LIMIT_S,
        private: false,
        deal: 'winnable',
        rated: true,
      } as const;
      const lobby = createLobby(deal, { ...settings, hostId: seekers[0].player.id }, now());
      const runs = seekers.map(({ player, rating }) => ({ ...createRun(player, deal), rating }));
      await insertGames(tx, [startCountdown({ ...lobby, runs }, now() + RENEWAL_DELAY_MS + COUNTDOWN_MS)]);
      await assignMatch(tx, playerIds, lobby.id);
      return lobby.id;
    });
  }
}
