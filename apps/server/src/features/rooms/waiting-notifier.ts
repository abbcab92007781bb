import { findRun, isReady, listReservedIds, type RaceGame } from '../../domain/games/model/game.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import type { PresenceTracker } from '../../domain/games/subscriptions/presence-tracker.ts';
import type { SubscriptionRegistry } from '../../domain/games/subscriptions/subscription-registry.ts';
import type { NotificationService } from '../../domain/notifications/notification-service.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { listNotifiedIds } from './queries.ts';

export interface WaitingNotifierDependencies {
  readonly prisma: PrismaClient;
  readonly games: GameService;
  readonly notifications: NotificationService;
  readonly subscriptions: SubscriptionRegistry;
  readonly presence: PresenceTracker;
}

export const listParticipantIds = ({ race, runs }: RaceGame): string[] => [
  ...new Set([race.hostId, ...runs.map((run) => run.playerId)]),
];

const isPlayerReady = (game: RaceGame, playerId: string): boolean =>
  game.runs.some((run) => run.playerId === playerId && isReady(run));

/** Sends `player-waiting` to the host and seated players who are not watching a lobby in which a player is ready. */
export class WaitingNotifier {
  readonly #deps: WaitingNotifierDependencies;

  constructor(deps: WaitingNotifierDependencies) {
    this.#deps = deps;
  }

  /** Call this after `game` is committed, outside any transaction. */
  async handleLobbyUpdate(previous: RaceGame, game: RaceGame): Promise<void> {
    const unseatedIds = previous.runs.map((run) => run.playerId).filter((id) => !findRun(game, id));
    await this.withdrawNotifications(game.id, unseatedIds);

    const actor = game.runs.find((run) => run.readyUntil !== null && !isPlayerReady(previous, run.playerId));
    if (!actor) return;
    const unreadyIds = listParticipantIds(game).filter((id) => !isPlayerReady(game, id));
    await this.#notifyAbsentPlayers(game, actor.playerId, unreadyIds);
  }

  /** A locked phone's socket stays connected until it times out, by which time another player may be ready. */
  async handleViewerLeft(game: RaceGame, playerId: string): Promise<void> {
    const actor = game.runs.find((run) => run.readyUntil !== null && run.playerId !== playerId);
    if (actor && findRun(game, playerId)) await this.#notifyAbsentPlayers(game, actor.playerId, [playerId]);
  }

  async withdrawNotifications(gameId: string, playerIds: string[]): Promise<void> {
    if (playerIds.length === 0) return;
    await this.#deps.notifications.withdrawNotifications({
      playerId: { in: playerIds },
      kind: 'player-waiting',
      gameId,
    });
  }

  async #notifyAbsentPlayers(game: RaceGame, actorId: string, playerIds: string[]): Promise<void> {
    const { prisma, games, notifications, subscriptions, presence } = this.#deps;
    // `getPresence` covers all servers, but only the seated players.
    const { present } = presence.getPresence(game);
    // A player with a reserved seat already has a rematch offer or an invitation.
    const skippedIds = [...present, ...listReservedIds(game), ...game.race.declined];
    const absentIds = playerIds.filter(
      (id) => !skippedIds.includes(id) && !subscriptions.isPresent(game.id, id),
    );
    if (absentIds.length === 0) return;

    const notifiedIds = await listNotifiedIds(prisma, game.id, absentIds);
    const recipientIds = absentIds.filter((id) => !notifiedIds.includes(id));
    if (recipientIds.length === 0) return;
    await notifications.notifyPlayers(recipientIds, {
      kind: 'player-waiting',
      actorId,
      groupKey: game.id,
      gameId: game.id,
      expiresAt: game.endsAt,
    });
    // A concurrent start or cancellation may have run its withdrawal before this insert.
    if ((await games.loadGame(game.id)).phase !== 'waiting')
      await this.withdrawNotifications(game.id, recipientIds);
  }
}
