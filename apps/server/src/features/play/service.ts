import type { GameView } from '@pyramid/core/protocol';
import { findRun, replaceRun } from '../../domain/games/model/game.ts';
import { finishRun } from '../../domain/games/model/settlement.ts';
import { buildGameView } from '../../domain/games/model/view.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import { deleteGames } from '../../domain/games/store/game-write-store.ts';
import type { ExportSection } from '../../domain/players/player-data.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { RequestError } from '../../platform/errors/request-error.ts';
import type { Clock } from '../../platform/time/clock.ts';
import { countDealViews, deleteDealViews, listPlayedGameIds, listSoleHumanGameIds } from './queries.ts';

export interface PlayServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly games: GameService;
}

const DELETE_BATCH_SIZE = 500;

export class PlayService {
  readonly #deps: PlayServiceDependencies;

  constructor(deps: PlayServiceDependencies) {
    this.#deps = deps;
  }

  async getGameView(gameId: string, viewerId: string | null): Promise<GameView> {
    const { games, now } = this.#deps;
    const game = await games.readGame(gameId);
    await games.authorizeViewer(game, viewerId);
    return buildGameView(game, viewerId, now());
  }

  async finishRun(gameId: string, playerId: string): Promise<GameView> {
    const { games, now } = this.#deps;
    return buildGameView(
      await games.updateGame(gameId, (game) => finishRun(game, playerId)),
      playerId,
      now(),
    );
  }

  finishOpenRuns(playerId: string): Promise<void> {
    return this.#deps.games.updateOpenGames(playerId, (game) => {
      const run = findRun(game, playerId);
      const isOpen = run && !run.end && (game.phase === 'countdown' || game.phase === 'playing');
      return isOpen ? replaceRun(game, { ...run, end: 'finished', delayed: false }) : game;
    });
  }

  async exportGames(playerId: string): Promise<ExportSection> {
    return {
      dealsWatched: await countDealViews(this.#deps.prisma, playerId),
      games: this.#streamGameViews(playerId),
    };
  }

  /** A run stays, anonymously, only in a race that another human still has in their history. */
  async deleteGameData(playerId: string): Promise<void> {
    const { prisma } = this.#deps;
    const gameIds = await listSoleHumanGameIds(prisma, playerId);
    while (gameIds.length > 0) {
      const batch = gameIds.splice(0, DELETE_BATCH_SIZE);
      await prisma.$transaction((tx) => deleteGames(tx, { id: { in: batch } }));
    }
    await deleteDealViews(prisma, playerId);
  }

  /** Each game is filtered as the player's own view is now, so an export reveals no card. */
  async *#streamGameViews(playerId: string): AsyncGenerator<GameView> {
    const { prisma, games, now } = this.#deps;
    for (const gameId of await listPlayedGameIds(prisma, playerId)) {
      try {
        yield buildGameView(await games.loadGame(gameId), playerId, now());
      } catch (error) {
        // The game may have been deleted since it was listed.
        if (!(error instanceof RequestError && error.detail.reason === 'game-not-found')) throw error;
      }
    }
  }
}
