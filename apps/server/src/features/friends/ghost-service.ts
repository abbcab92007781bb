import type { GameView, GhostRecipients, GhostRunRequest, Player } from '@pyramid/core/protocol';
import type { SolverPool } from '../../domain/deals/solver-pool.ts';
import { buildGameView } from '../../domain/games/model/view.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import type { NotificationService } from '../../domain/notifications/notification-service.ts';
import { findVisiblePlayers } from '../../domain/players/player-store.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { type ChallengeService, createChallengeGame } from '../challenges/index.ts';
import {
  clearPendingRecipients,
  insertGhostRecipients,
  listGhostRecipients,
  listPendingRecipientIds,
} from './ghost-queries.ts';
import type { RecipientPolicy } from './recipient-policy.ts';

export interface GhostServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly games: GameService;
  readonly solverPool: SolverPool;
  readonly challenges: ChallengeService;
  readonly notifications: NotificationService;
  readonly recipientPolicy: RecipientPolicy;
}

/** Sends ghosts to friends and recent opponents. */
export class GhostService {
  readonly #deps: GhostServiceDependencies;

  constructor(deps: GhostServiceDependencies) {
    this.#deps = deps;
  }

  /** Starts a single run on a new deal. `sendRecordedGhost` sends it to `playerIds` when it ends. */
  async startGhostRun(player: Player, { rules, timeLimitS, playerIds }: GhostRunRequest): Promise<GameView> {
    const { now, games, solverPool, recipientPolicy } = this.#deps;
    const recipientIds = await recipientPolicy.requireRecipients(player.id, playerIds);
    recipientPolicy.consumeOrThrow(player.id, recipientIds);

    const deal = { rules, deck: await solverPool.takeWinnableDeck(rules) };
    const game = createChallengeGame(player, deal, timeLimitS * 1000, now());
    const created = await games.createGame(game, async (tx) => {
      await insertGhostRecipients(tx, game.id, recipientIds);
      return game;
    });
    return buildGameView(created, player.id, now());
  }

  async getRecipients(gameId: string, senderId: string): Promise<GhostRecipients> {
    return { recipients: await listGhostRecipients(this.#deps.prisma, gameId, senderId) };
  }

  /** For a game that is over. A run that removed no card is not sent. It is idempotent, so a job can repeat it. */
  async sendRecordedGhost(gameId: string): Promise<void> {
    const { prisma, games, challenges } = this.#deps;
    const recipientIds = await listPendingRecipientIds(prisma, gameId);
    if (recipientIds.length === 0) return;
    const game = await games.readGame(gameId);
    const [run] = game.runs;
    if (run && run.state.scoredAtMove > 0 && (await findVisiblePlayers(prisma, [run.playerId])).length > 0) {
      const { id } = await challenges.createFromGhostRun(game, run.playerId);
      await this.#notifyRecipients(id, run.playerId, recipientIds);
    }
    await clearPendingRecipients(prisma, gameId);
  }

  /** Sends one of the sender's existing challenges. */
  async sendChallenge(challengeId: string, senderId: string, playerIds: readonly string[]): Promise<void> {
    const { challenges, recipientPolicy } = this.#deps;
    if ((await challenges.getChallenge(challengeId)).playerId !== senderId)
      throw createRequestError('challenge-sender-required');
    const recipientIds = await recipientPolicy.requireRecipients(senderId, playerIds);
    recipientPolicy.consumeOrThrow(senderId, recipientIds);
    await this.#notifyRecipients(challengeId, senderId, recipientIds);
  }

  #notifyRecipients(challengeId: string, senderId: string, recipientIds: readonly string[]): Promise<void> {
    return this.#deps.notifications.notifyPlayers(recipientIds, {
      kind: 'challenge',
      actorId: senderId,
      groupKey: challengeId,
      challengeId,
    });
  }
}
