import {
  BOT_LEVELS,
  type GameView,
  type HeadStartList,
  type Player,
  type RoomSettings,
} from '@pyramid/core/protocol';
import { startRun } from '@pyramid/core/rules';
import {
  findRun,
  type Game,
  isCancelled,
  listReservedIds,
  type RaceGame,
} from '../../domain/games/model/game.ts';
import { buildGameView } from '../../domain/games/model/view.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import type { NotificationService } from '../../domain/notifications/notification-service.ts';
import { hasBlocked } from '../../domain/players/block-store.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { Clock } from '../../platform/time/clock.ts';
import type { InvitationService } from '../friends/index.ts';
import { type DealFactory, getBotId } from './deals.ts';
import { suggestHeadStarts } from './head-starts.ts';
import {
  applySettings,
  assertHost,
  assertWaiting,
  declineRound,
  hasSeatClaim,
  isSeatAvailable,
  joinLobby,
  LEASE_MS,
  leaveLobby,
  type MemberState,
  patchRace,
  requireRace,
  setQueued,
  setReady,
} from './lobby.ts';
import { listOpenRaceIds } from './queries.ts';
import { deleteRoom, findMember, findRoom, saveRoomChanges, transferRooms } from './room-queries.ts';
import type { WaitingNotifier } from './waiting-notifier.ts';

export interface LobbyServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly games: GameService;
  readonly notifications: NotificationService;
  readonly invitations: InvitationService;
}

type RaceUpdate = (game: RaceGame, now: number, tx: Transaction) => Game | Promise<Game>;

/** Changes to the seats and settings of a round. Each is stored in the round and its room in one transaction. */
export class LobbyService {
  readonly #deps: LobbyServiceDependencies;
  readonly #deals: DealFactory;
  readonly #waitingNotifier: WaitingNotifier;

  constructor(deps: LobbyServiceDependencies, deals: DealFactory, waitingNotifier: WaitingNotifier) {
    this.#deps = deps;
    this.#deals = deals;
    this.#waitingNotifier = waitingNotifier;
  }

  /** Applies a lobby update on behalf of `playerId`, and returns their view of the result. */
  async updateRace(gameId: string, playerId: string, update: RaceUpdate): Promise<GameView> {
    const { games, now } = this.#deps;
    const game = await this.#commitUpdate(gameId, async (current, time, tx) => {
      // A request shows that the host is present, even if they have no socket.
      const isHost = current.phase === 'waiting' && current.race.hostId === playerId;
      const renewed = isHost ? patchRace(current, { hostUntil: time + LEASE_MS }) : current;
      const updated = await update(renewed, time, tx);
      return updated === renewed ? current : updated;
    });
    // The response shows the boards to a player who queues during a round.
    await games.authorizeViewer(game, playerId);
    return buildGameView(game, playerId, now());
  }

  /** Returns `game` with the player seated, with their wins and head start from earlier rounds. */
  async seatPlayer(tx: Transaction, game: RaceGame, player: Player): Promise<RaceGame> {
    const needsSeat = game.phase === 'waiting' && !findRun(game, player.id);
    return joinLobby(game, player, needsSeat ? await this.#admitPlayer(tx, game, player.id) : undefined);
  }

  /** Like `seatPlayer`, but returns `game` if it is a lobby with no seat for an admitted player. */
  async seatPlayerIfAvailable(tx: Transaction, game: RaceGame, player: Player): Promise<RaceGame> {
    if (game.phase !== 'waiting' || isSeatAvailable(game, player.id))
      return this.seatPlayer(tx, game, player);
    await this.#admitPlayer(tx, game, player.id);
    return game;
  }

  joinRace(gameId: string, player: Player): Promise<GameView> {
    return this.updateSeat(gameId, player.id, (game, _now, tx) => this.seatPlayer(tx, game, player));
  }

  /** Becoming ready also accepts a reserved seat. */
  setReady(gameId: string, player: Player, ready: boolean): Promise<GameView> {
    return this.updateSeat(gameId, player.id, async (game, now, tx) => {
      const accepts = ready && game.race.lineup.includes(player.id);
      return setReady(accepts ? await this.seatPlayer(tx, game, player) : game, player.id, ready, now);
    });
  }

  setQueued(gameId: string, playerId: string, isQueued: boolean): Promise<GameView> {
    return this.updateRace(gameId, playerId, async (game, _now, tx) => {
      const updated = setQueued(game, playerId, isQueued);
      if (isQueued && updated !== game) await this.#admitPlayer(tx, game, playerId);
      return updated;
    });
  }

  async leaveRace(gameId: string, playerId: string): Promise<GameView> {
    const view = await this.updateSeat(gameId, playerId, async (game, now, tx) => {
      const updated = requireRace(leaveLobby(game, playerId, now));
      const { roomId, round, hostId } = game.race;
      // A room that never played is closed when its host is the last to leave.
      if (roomId === null || round > 1 || hostId !== playerId || !isCancelled(updated)) return updated;
      await deleteRoom(tx, roomId);
      return patchRace(updated, { roomId: null, code: null });
    });
    // `handleLobbyUpdate` does not cover a host who had no seat.
    await this.#waitingNotifier.withdrawNotifications(gameId, [playerId]);
    return view;
  }

  /** Declines a rematch or an invitation. `gameId` is the lobby or the round before it, and is the response. Idempotent. */
  async declineRace(gameId: string, playerId: string): Promise<GameView> {
    const { games, now } = this.#deps;
    const { race } = requireRace(await games.readGame(gameId));
    const lobby = await this.#commitUpdate(race.rematchId ?? gameId, async (game, time, tx) => {
      if (!listReservedIds(game).includes(playerId)) return game;
      const room = game.race.roomId === null ? null : await findRoom(tx, game.race.roomId);
      return declineRound(game, playerId, room?.quickMatch ?? false, time);
    });
    await this.#withdrawOffer(lobby.id, playerId);
    await this.#deps.invitations.declineInvitation(lobby.id, playerId);
    const game = lobby.id === gameId ? lobby : await games.readGame(gameId);
    await games.authorizeViewer(game, playerId);
    return buildGameView(game, playerId, now());
  }

  async changeSettings(gameId: string, host: Player, settings: RoomSettings): Promise<GameView> {
    const { locked, ...lobbySettings } = settings;
    const isLockOnly = Object.keys(lobbySettings).length === 0;
    const stored = requireRace(await this.#deps.games.readGame(gameId));
    assertHost(stored, host.id);
    if (!isLockOnly) assertWaiting(stored);
    const applyDeal = await this.#prepareDeal(stored, settings);

    return this.updateRace(gameId, host.id, async (game, now, tx) => {
      assertHost(game, host.id);
      const isCurrent = game.race.rematchId === null && !isCancelled(game);
      if (isLockOnly && isCurrent) return locked === undefined ? game : patchRace(game, { locked });
      assertWaiting(game);
      // Seats are applied first, so that one request can add a seat and take it.
      const resized = patchRace(game, { seats: settings.seats ?? game.race.seats });
      const seated = settings.hostPlays ? await this.seatPlayer(tx, resized, host) : resized;
      return applySettings(seated, applyDeal(seated), settings, now);
    });
  }

  async suggestHeadStarts(gameId: string, playerId: string): Promise<{ headStarts: HeadStartList }> {
    const game = requireRace(await this.#deps.games.readGame(gameId));
    assertHost(game, playerId);
    assertWaiting(game);
    return { headStarts: await suggestHeadStarts(this.#deps.prisma, game) };
  }

  /** Frees the player's seats, and passes on the rooms that they host. */
  async withdrawPlayer(playerId: string): Promise<void> {
    const { prisma } = this.#deps;
    for (const gameId of await listOpenRaceIds(prisma, playerId))
      await this.#commitUpdate(gameId, async (game, now, tx) => {
        const { hostId, roomId } = game.race;
        if (game.phase !== 'waiting') return setQueued(game, playerId, false);
        if (hostId !== playerId) return hasSeatClaim(game, playerId) ? leaveLobby(game, playerId, now) : game;
        const updated = requireRace(leaveLobby(game, playerId, now));
        if (updated.race.hostId !== playerId || roomId === null) return updated;
        await transferRooms(tx, [playerId]);
        const room = await findRoom(tx, roomId);
        return patchRace(
          updated,
          room ? { hostId: room.hostId, hostPlays: true } : { roomId: null, code: null },
        );
      });
  }

  /** Like `updateRace`, for an update that may answer the offer of a round, which it then removes from the inbox. */
  async updateSeat(gameId: string, playerId: string, update: RaceUpdate): Promise<GameView> {
    const view = await this.updateRace(gameId, playerId, update);
    if (view.race && view.race.round > 1 && !view.race.reserved.includes(playerId))
      await this.#withdrawOffer(gameId, playerId);
    return view;
  }

  #withdrawOffer(gameId: string, playerId: string): Promise<void> {
    return this.#deps.notifications.withdrawNotifications({ playerId, kind: 'rematch', gameId });
  }

  async #commitUpdate(gameId: string, update: RaceUpdate): Promise<Game> {
    const { games, now } = this.#deps;
    let previous: RaceGame | undefined;
    const committed = await games.updateGame(gameId, async (stored, tx) => {
      previous = requireRace(stored);
      const game = requireRace(await update(previous, now(), tx));
      if (game !== previous) await saveRoomChanges(tx, previous, game, now());
      return game;
    });
    if (previous) await this.#waitingNotifier.handleLobbyUpdate(previous, requireRace(committed));
    return committed;
  }

  /** Throws if the room does not admit the player. Returns their state if they are already a member. */
  async #admitPlayer(tx: Transaction, game: RaceGame, playerId: string): Promise<MemberState | undefined> {
    const { roomId, hostId, locked, removed } = game.race;
    if (removed.includes(playerId)) throw createRequestError('removed-from-room');
    const member = roomId === null ? null : await findMember(tx, roomId, playerId);
    const isLockedOut =
      locked &&
      !member &&
      !hasSeatClaim(game, playerId) &&
      !(await this.#deps.invitations.isInvited(tx, game.id, playerId));
    if (isLockedOut) throw createRequestError('room-locked');
    // Other callers also get this error while a seat looks free, so it does not identify a block.
    if (await hasBlocked(tx, hostId, playerId)) throw createRequestError('race-full');
    return member ?? undefined;
  }

  /** Generates the deal that `settings` require, outside any transaction. Returns the function that applies it. */
  async #prepareDeal(stored: RaceGame, settings: RoomSettings): Promise<(game: RaceGame) => RaceGame> {
    const { rules = stored.rules, deal: dealKind = stored.race.deal } = settings;
    if (rules.id === stored.rules.id && dealKind === stored.race.deal) return (game) => game;
    const botLevel = BOT_LEVELS.find((level) => findRun(stored, getBotId(level)));
    const source = dealKind === 'known' ? stored.deck : dealKind;
    const { deal, botRuns } = await this.#deals.createDeal(stored.race.hostId, rules, source, botLevel);
    return (game) => ({
      ...patchRace(game, { deal: dealKind }),
      ...deal,
      runs: game.runs.map((run) => ({
        ...run,
        state: startRun(deal.rules, deal.deck),
        script: botRuns.find(({ playerId }) => playerId === run.playerId)?.script ?? null,
      })),
    });
  }
}
