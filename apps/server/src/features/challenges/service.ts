import {
  type ChallengeList,
  type ChallengeView,
  dailyVariantSchema,
  type GameView,
  type NewChallenge,
  type Player,
  type SoloRun,
} from '@pyramid/core/protocol';
import { formatDeck, getRuleSet, maskUnseenCards, startRun } from '@pyramid/core/rules';
import { decodeDeck, decodeMoves, decodeMoveTimes } from '../../domain/games/model/encoding.ts';
import {
  type ChallengeGame,
  type DailyGame,
  type Game,
  getDailyClosingTime,
} from '../../domain/games/model/game.ts';
import { replayLog } from '../../domain/games/model/replay.ts';
import { buildGameView } from '../../domain/games/model/view.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import { hasSeenDeal, isRacingDeal } from '../../domain/games/store/deal-view-store.ts';
import { loadGhost } from '../../domain/games/store/game-read-store.ts';
import type { ExportSection } from '../../domain/players/player-data.ts';
import { lockPlayer } from '../../domain/players/player-store.ts';
import { isUniqueViolation, type Transaction } from '../../platform/db/database.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { LimitFactory } from '../../platform/rate-limit/limit-factory.ts';
import { type Clock, MINUTE_MS } from '../../platform/time/clock.ts';
import { getDayAt } from '../../platform/time/day.ts';
import { canOpenDailyRuns, type DailyService } from '../daily/index.ts';
import { createChallengeGame } from './challenge-game.ts';
import { GhostQuota, type GhostSender } from './ghost-quota.ts';
import {
  canOpenAttempts,
  type ChallengeRow,
  countOpenAttempts,
  findAttempt,
  findChallenge,
  findChallengeBySource,
  insertChallengeIfAbsent,
  insertDailyAttemptIfAbsent,
  insertFirstAttempt,
  listAttempts,
  listChallengeEntries,
  listChallengeIds,
  listChallengeSummaries,
  recordAttemptScores,
  setAttemptsRanked,
} from './queries.ts';
import { createGameRecording, createSoloRecording, type Recording } from './recordings.ts';

export interface ChallengeServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly games: GameService;
  readonly daily: DailyService;
  readonly limits: LimitFactory;
}

/** Added to the ghost's time to give an attempt's time limit, so that an abandoned attempt still gets a result. */
const EXTRA_TIME_MS = 30 * MINUTE_MS;
const MAX_OPEN_ATTEMPTS = 20;

/** Unranks the game's attempts, or ranks them again. Returns the game with its ghost's `ranked` updated. */
export async function setAttemptsStruck(
  tx: Transaction,
  game: DailyGame | ChallengeGame,
  struck: boolean,
): Promise<Game> {
  const attemptCount = await setAttemptsRanked(tx, game.id, !struck);
  return { ...game, ghost: game.ghost && { ...game.ghost, ranked: attemptCount > 0 && !struck } };
}

export class ChallengeService {
  readonly #deps: ChallengeServiceDependencies;
  readonly #ghostQuota: GhostQuota;

  constructor(deps: ChallengeServiceDependencies) {
    this.#deps = deps;
    this.#ghostQuota = new GhostQuota(deps.limits);
  }

  async createFromGame(gameId: string, sender: GhostSender): Promise<NewChallenge> {
    const game = await this.#deps.games.readGame(gameId);
    return this.#findOrCreateChallenge(createGameRecording(game, sender.playerId), sender);
  }

  async createFromSoloRun(soloRun: SoloRun, sender: GhostSender): Promise<NewChallenge> {
    return this.#findOrCreateChallenge(await createSoloRecording(soloRun), sender);
  }

  /** Uses no quota, because the start of a ghost run is rate limited. */
  createFromGhostRun(game: Game, playerId: string): Promise<NewChallenge> {
    const { prisma, now } = this.#deps;
    return insertChallengeIfAbsent(prisma, playerId, createGameRecording(game, playerId), now());
  }

  async getChallenge(id: string): Promise<ChallengeRow> {
    const challenge = await findChallenge(this.#deps.prisma, id);
    if (!challenge) throw createRequestError('challenge-not-found');
    return challenge;
  }

  /** The view holds scores and no card. */
  async getChallengeView(id: string, viewerId: string | null): Promise<ChallengeView> {
    const { prisma } = this.#deps;
    const challenge = await this.getChallenge(id);
    const { playerId, player, rules, day, deviceTimed, fewestLeft, moves, timeMs } = challenge;
    const attempt = viewerId === null ? null : await findAttempt(prisma, id, viewerId);
    const entries = await listChallengeEntries(prisma, id, viewerId);
    return {
      id,
      rules,
      day,
      deviceTimed,
      ghost: { playerId, name: player.name, tag: player.tag, fewestLeft, moves, timeMs },
      offer: await this.#getOffer(challenge, viewerId),
      attempt: attempt && { gameId: attempt.gameId, ended: attempt.fewestLeft !== null },
      entries,
      taken: entries[0]?.taken ?? 0,
      attemptsOpen:
        (await canOpenAttempts(prisma, id, viewerId)) &&
        (day === null || (await canOpenDailyRuns(this.#deps, { variant: rules, day }, viewerId))),
    };
  }

  async listSentChallenges(playerId: string | null): Promise<ChallengeList> {
    return { challenges: playerId === null ? [] : await listChallengeSummaries(this.#deps.prisma, playerId) };
  }

  /** Idempotent: a player has one attempt at a challenge. */
  async startAttempt(challengeId: string, player: Player): Promise<GameView> {
    return buildGameView(await this.#findOrCreateAttempt(challengeId, player), player.id, this.#deps.now());
  }

  async exportChallenges(playerId: string): Promise<ExportSection> {
    return {
      attempts: await listAttempts(this.#deps.prisma, playerId),
      challenges: this.#streamChallenges(playerId),
    };
  }

  /** A run that already has a challenge uses no quota. */
  async #findOrCreateChallenge(recording: Recording, sender: GhostSender): Promise<NewChallenge> {
    const { prisma, now } = this.#deps;
    const existing = await findChallengeBySource(prisma, sender.playerId, recording.source);
    if (existing) return existing;
    this.#ghostQuota.consumeOrThrow(sender, recording.run.state.moveCount);
    return insertChallengeIfAbsent(prisma, sender.playerId, recording, now());
  }

  /** While a day's deal is secret, it can be seen only by playing that day's ranked run. */
  async #getOffer(challenge: ChallengeRow, playerId: string | null): Promise<ChallengeView['offer']> {
    const { prisma, now, daily } = this.#deps;
    const { day, rules: variant, deck } = challenge;
    if (day === null || now() >= getDailyClosingTime(day))
      return playerId !== null && (await hasSeenDeal(prisma, playerId, deck)) ? 'unranked' : 'ranked';
    if (playerId === challenge.playerId) return 'closed';
    if (day === getDayAt(now())) return 'daily';
    return playerId !== null && (await daily.hasEntry(playerId, { variant, day })) ? 'daily' : 'closed';
  }

  async #findOrCreateAttempt(challengeId: string, player: Player): Promise<Game> {
    const { prisma, daily } = this.#deps;
    const challenge = await this.getChallenge(challengeId);
    const existing = await findAttempt(prisma, challengeId, player.id);
    if (existing) return this.#attachGhost(existing.gameId, challengeId, player.id);

    const offer = await this.#getOffer(challenge, player.id);
    if (offer === 'closed') throw createRequestError('challenge-daily-open');
    if (offer === 'daily' && challenge.day) {
      const game = await daily.findOrCreateGame(
        player,
        dailyVariantSchema.parse(challenge.rules),
        challenge.day,
      );
      return this.#attachGhost(game.id, challengeId, player.id);
    }
    // An attempt would show the deal, and the rival's moves, to a racer whose own run still counts.
    if (await isRacingDeal(prisma, player.id, challenge.deck)) throw createRequestError('deal-in-play');
    try {
      return await this.#createAttempt(player, challenge);
    } catch (error) {
      // A concurrent request of this player created the attempt first.
      if (isUniqueViolation(error)) return this.#findOrCreateAttempt(challengeId, player);
      throw error;
    }
  }

  #createAttempt(player: Player, challenge: ChallengeRow): Promise<Game> {
    const deal = { rules: getRuleSet(challenge.rules), deck: decodeDeck(challenge.deck) };
    const game = createChallengeGame(player, deal, challenge.timeMs + EXTRA_TIME_MS, this.#deps.now());
    return this.#deps.games.createGame(game, async (tx) => {
      // Serializes concurrent attempts at two challenges on one deal, so that only the first is ranked.
      await lockPlayer(tx, player.id);
      await this.#assertOpenAttemptLimit(tx, player.id);
      const ranked = !(await hasSeenDeal(tx, player.id, challenge.deck, game.id));
      await insertFirstAttempt(
        tx,
        { challengeId: challenge.id, playerId: player.id, gameId: game.id },
        ranked,
      );
      return { ...game, ghost: await loadGhost(tx, challenge.id, game) };
    });
  }

  /** Call this with the player locked, before inserting the attempt. */
  async #assertOpenAttemptLimit(tx: Transaction, playerId: string): Promise<void> {
    const maxAttemptCount = this.#deps.limits.resolveLimit(MAX_OPEN_ATTEMPTS);
    if (maxAttemptCount !== Infinity && (await countOpenAttempts(tx, playerId)) >= maxAttemptCount)
      throw createRequestError('open-attempt-limit', { maxAttemptCount });
  }

  /** Enters an existing run for the challenge, if it is not entered yet, and shows that challenge's ghost beside it. */
  #attachGhost(gameId: string, challengeId: string, playerId: string): Promise<Game> {
    return this.#deps.games.updateGame(gameId, async (game, tx) => {
      if (game.kind === 'race' || game.ghost?.challengeId === challengeId) return game;
      await insertDailyAttemptIfAbsent(tx, { challengeId, playerId, gameId });
      const updated = { ...game, ghost: await loadGhost(tx, challengeId, game) };
      return game.phase === 'over' ? recordAttemptScores(tx, updated) : updated;
    });
  }

  async *#streamChallenges(playerId: string): AsyncGenerator<object> {
    const { prisma } = this.#deps;
    for (const id of await listChallengeIds(prisma, playerId)) {
      const challenge = await findChallenge(prisma, id);
      if (!challenge) continue;
      const { rules, day, deviceTimed, createdAt } = challenge;
      const [deck, log] = [decodeDeck(challenge.deck), Buffer.from(challenge.log)];
      // Unseen cards are masked, because the deal may be a daily that is still open.
      const { seenCount } = await replayLog(startRun(getRuleSet(rules), deck), log);
      yield {
        id,
        rules,
        day,
        deviceTimed,
        createdAt: createdAt.getTime(),
        deck: formatDeck(maskUnseenCards(deck, seenCount)),
        moves: decodeMoves(log),
        times: decodeMoveTimes(log),
      };
    }
  }
}
