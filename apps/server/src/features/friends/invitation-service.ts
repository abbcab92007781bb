import type { InvitationList } from '@pyramid/core/protocol';
import { findRun, type Game, type RaceGame } from '../../domain/games/model/game.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import type { NotificationService } from '../../domain/notifications/notification-service.ts';
import type { PlayerChannel } from '../../domain/players/player-channel.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import { type Clock, MINUTE_MS } from '../../platform/time/clock.ts';
import {
  deleteGameInvitations,
  hasOpenInvitation,
  listInviteeIds,
  listSentInvitations,
  markInvitationsDeclined,
  saveInvitations,
} from './invitation-queries.ts';
import type { RecipientPolicy } from './recipient-policy.ts';

interface InvitationServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly games: GameService;
  readonly notifications: NotificationService;
  readonly playerChannel: PlayerChannel;
  readonly recipientPolicy: RecipientPolicy;
}

const INVITATION_TTL_MS = 10 * MINUTE_MS;

/** Invitations to a lobby. An invitation takes no seat: the invitee accepts it by joining. */
export class InvitationService {
  readonly #deps: InvitationServiceDependencies;

  constructor(deps: InvitationServiceDependencies) {
    this.#deps = deps;
  }

  /**
   * Consumes the inviter's quota for a lobby that is about to be created, or throws `rate-limited`. Returns the function
   * that sends the invitations, which skips those of `playerIds` who are neither friends nor recent opponents. Call both
   * outside any transaction.
   */
  async prepareInvitations(
    inviterId: string,
    playerIds: readonly string[],
  ): Promise<(lobby: RaceGame) => Promise<void>> {
    const { recipientPolicy } = this.#deps;
    const inviteeIds =
      playerIds.length === 0 ? [] : await recipientPolicy.filterRecipients(inviterId, playerIds);
    recipientPolicy.consumeOrThrow(inviterId, inviteeIds);
    return (lobby) => this.#sendInvitations(lobby, inviterId, inviteeIds);
  }

  /** Throws for a player who cannot be invited, and if the inviter has sent too many. */
  async inviteToLobby(
    gameId: string,
    inviterId: string,
    playerIds: readonly string[],
  ): Promise<InvitationList> {
    const { games, recipientPolicy } = this.#deps;
    const lobby = requireInviterLobby(await games.readGame(gameId), inviterId);
    const inviteeIds = await recipientPolicy.requireRecipients(inviterId, playerIds);
    if (inviteeIds.some((id) => lobby.race.removed.includes(id))) throw createRequestError('not-invitable');
    recipientPolicy.consumeOrThrow(inviterId, inviteeIds);
    await this.#sendInvitations(lobby, inviterId, inviteeIds);
    return this.listInvitations(gameId, inviterId);
  }

  async listInvitations(gameId: string, inviterId: string): Promise<InvitationList> {
    const { prisma, now, games } = this.#deps;
    const invitations = await listSentInvitations(prisma, gameId, inviterId);
    if (invitations.length === 0) return { invitations: [] };
    const game = await games.readGame(gameId);
    const removedIds = game.kind === 'race' ? game.race.removed : [];
    return {
      invitations: invitations
        .filter(({ playerId }) => !findRun(game, playerId) && !removedIds.includes(playerId))
        .map(({ player: { id, name, tag }, declined, expiresAt }) => ({
          playerId: id,
          name,
          tag,
          state: declined ? 'declined' : expiresAt.getTime() > now() ? 'open' : 'expired',
        })),
    };
  }

  /** Whether the player has an invitation that is neither declined nor expired. */
  isInvited(tx: Transaction, gameId: string, playerId: string): Promise<boolean> {
    return hasOpenInvitation(tx, gameId, playerId, this.#deps.now());
  }

  /** Notifies each inviter whose invitation was open. It is idempotent. Call it outside any transaction. */
  async declineInvitation(gameId: string, playerId: string): Promise<void> {
    const { prisma, now, notifications } = this.#deps;
    const inviterIds = await markInvitationsDeclined(prisma, gameId, playerId, now());
    await notifications.withdrawNotifications({ playerId, kind: 'invitation', gameId });
    await notifications.notifyPlayers(inviterIds, {
      kind: 'invitation-declined',
      actorId: playerId,
      groupKey: gameId,
      gameId,
    });
    for (const inviterId of inviterIds) this.#deps.playerChannel.sendEvent(inviterId, 'friends');
  }

  /** For a race that has started or has been cancelled. The rows go last, so that a job can complete it after a crash. */
  async withdrawInvitations(gameId: string): Promise<void> {
    const { prisma, notifications } = this.#deps;
    const inviteeIds = await listInviteeIds(prisma, gameId);
    if (inviteeIds.length === 0) return;
    await notifications.withdrawNotifications({ playerId: { in: inviteeIds }, kind: 'invitation', gameId });
    await deleteGameInvitations(prisma, gameId);
  }

  async #sendInvitations(lobby: RaceGame, inviterId: string, inviteeIds: string[]): Promise<void> {
    const { prisma, now, notifications } = this.#deps;
    if (inviteeIds.length === 0) return;

    const gameId = lobby.id;
    const expiresAt = Math.min(now() + INVITATION_TTL_MS, lobby.endsAt);
    await prisma.$transaction((tx) => saveInvitations(tx, { gameId, inviterId, expiresAt }, inviteeIds));
    // The invitation replaces the inviter's offer of the same round as a rematch.
    await notifications.withdrawNotifications({
      playerId: { in: inviteeIds },
      actorId: inviterId,
      kind: 'rematch',
      gameId,
    });
    await notifications.notifyPlayers(inviteeIds, {
      kind: 'invitation',
      actorId: inviterId,
      groupKey: inviterId,
      gameId,
      expiresAt,
    });
  }
}

function requireInviterLobby(game: Game, inviterId: string): RaceGame {
  if (game.kind !== 'race') throw createRequestError('not-a-race');
  if (game.race.hostId !== inviterId && !findRun(game, inviterId)) throw createRequestError('not-seated');
  if (game.phase !== 'waiting')
    throw createRequestError(game.phase === 'over' ? 'race-over' : 'race-started');
  return game;
}
