import { describeValidationError, nameSchema, type Player } from '@pyramid/core/protocol';
import type { PlayerRun } from '../../domain/games/model/game.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import type { PlayerService } from '../../domain/players/player-service.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { UserError } from '../../platform/errors/user-error.ts';
import { setAttemptsStruck } from '../challenges/index.ts';
import { setDailyResultStruck } from '../daily/index.ts';
import { extractId, parseFullName, selectReferencedPlayer } from './player-references.ts';
import {
  listLatestResults,
  listPlayerPage,
  listRankedRunPage,
  type PlayerSummary,
  type RankedRunPage,
  type ResultSummary,
  searchPlayers,
} from './queries.ts';

interface ModerationDependencies {
  readonly prisma: PrismaClient;
  readonly players: PlayerService;
  readonly games: GameService;
  /** Makes every open leaderboard refetch, on every server. */
  readonly invalidateLeaderboards: () => unknown;
}

/**
 * The operations behind the operator's commands. They run in the server while it has the embedded database open, so each
 * is short, and takes and returns only JSON. A `reference` is an id, a link or a name.
 */
export class ModerationService {
  readonly #deps: ModerationDependencies;

  constructor(deps: ModerationDependencies) {
    this.#deps = deps;
  }

  findPlayers(input: string): Promise<PlayerSummary[]> {
    return searchPlayers(this.#deps.prisma, { id: extractId(input), ...parseFullName(input) });
  }

  listPlayersAfter(id: string): Promise<PlayerSummary[]> {
    return listPlayerPage(this.#deps.prisma, id);
  }

  listRankedRunsAfter(gameId: string, since: number): Promise<RankedRunPage> {
    return listRankedRunPage(this.#deps.prisma, gameId, since);
  }

  async listResults(reference: string): Promise<ResultSummary[]> {
    return listLatestResults(this.#deps.prisma, (await this.#resolvePlayer(reference)).id);
  }

  /** With `name` null, restores the player's generated name. */
  async renamePlayer(
    reference: string,
    name: string | null,
  ): Promise<{ before: PlayerSummary; after: Player }> {
    const { data, error } = nameSchema.optional().safeParse(name ?? undefined);
    if (error) throw new UserError(describeValidationError(error).message);
    const before = await this.#resolvePlayer(reference);
    const after = await this.#deps.players.renamePlayer(before.id, data);
    await this.#deps.invalidateLeaderboards();
    return { before, after };
  }

  async setHidden(reference: string, hidden: boolean): Promise<PlayerSummary> {
    const player = await this.#resolvePlayer(reference);
    await this.#deps.players.setHidden(player.id, hidden);
    await this.#deps.invalidateLeaderboards();
    return player;
  }

  /** Removes a run from the daily's tables and unranks it in every challenge, or reverses that. Returns its player. */
  async setStruck(gameReference: string, struck: boolean): Promise<Player> {
    // The game's lock serializes this with its settlement, and its new version is pushed to its viewers.
    const { runs } = await this.#deps.games.updateGame(extractId(gameReference), async (game, tx) => {
      if (game.kind === 'race')
        throw new UserError(
          'That is a race, which is in no table. To take a player off every list, hide them.',
        );
      const updated = await setAttemptsStruck(tx, game, struck);
      for (const { playerId } of game.runs) await setDailyResultStruck(tx, game.id, playerId, struck);
      return updated;
    });
    await this.#deps.invalidateLeaderboards();
    const [{ playerId, name, tag }] = runs as [PlayerRun];
    return { id: playerId, name, tag };
  }

  async #resolvePlayer(reference: string): Promise<PlayerSummary> {
    return selectReferencedPlayer(await this.findPlayers(reference), reference);
  }
}

/** Calls a method by its name, as received on the operator socket. */
export function invokeModerationMethod(
  service: ModerationService,
  method: string,
  args: unknown[],
): Promise<unknown> {
  if (method === 'constructor' || !Object.hasOwn(ModerationService.prototype, method))
    throw new Error('The running server is of another version. Restart it.');
  return (service[method as keyof ModerationService] as (...args: unknown[]) => Promise<unknown>)(...args);
}
