import type { GameView, Invite, Player, RaceRequest, RoomView } from '@pyramid/core/protocol';
import { createNumberedDeck, getRuleSet } from '@pyramid/core/rules';
import {
  createRun,
  findRun,
  isCancelled,
  listReservedIds,
  type RaceGame,
} from '../../domain/games/model/game.ts';
import { buildGameView } from '../../domain/games/model/view.ts';
import type { GameService } from '../../domain/games/service/game-service.ts';
import { insertGames } from '../../domain/games/store/game-write-store.ts';
import type { NotificationService } from '../../domain/notifications/notification-service.ts';
import { hasBlocked, listBlockedIds } from '../../domain/players/block-store.ts';
import { lockExistingPlayers, lockPlayer } from '../../domain/players/player-store.ts';
import { normalizeCode } from '../../platform/crypto/random.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { PrismaClient } from '../../platform/db/generated/client.ts';
import { createRequestError } from '../../platform/errors/request-error.ts';
import type { FailedAttemptLimiter } from '../../platform/rate-limit/failed-attempt-limiter.ts';
import type { LimitFactory } from '../../platform/rate-limit/limit-factory.ts';
import { type Clock, DAY_MS, MINUTE_MS } from '../../platform/time/clock.ts';
import type { InvitationService } from '../friends/index.ts';
import type { DealFactory } from './deals.ts';
import { createLobby, hasSeatClaim, haveTermsChanged, patchRace, requireRace, setReady } from './lobby.ts';
import type { LobbyService } from './lobby-service.ts';
import { countHostedLobbies, findPreviousRoundId, hasRoundStarted, listDeclinedIds } from './queries.ts';
import {
  findCurrentRound,
  findRoom,
  findRoomIdByCode,
  insertMember,
  insertRoom,
  listSharedRooms,
  markRoomActive,
  type RoomRow,
} from './room-queries.ts';

export interface RoomServiceDependencies {
  readonly prisma: PrismaClient;
  readonly now: Clock;
  readonly games: GameService;
  readonly notifications: NotificationService;
  readonly invitations: InvitationService;
  readonly limits: LimitFactory;
  readonly codeAttempts: FailedAttemptLimiter;
}

/** A room is deleted when no round has been opened or played for this long. Its races remain. */
export const ROOM_TTL_MS = 30 * DAY_MS;
/** The lobby of a quick match's rematch expires after this long, instead of after LOBBY_TTL_MS. */
const QUICK_REMATCH_TTL_MS = 3 * MINUTE_MS;
/** A reopened lobby inherits `declined` from one that was cancelled within this interval. */
const DECLINE_TTL_MS = 5 * MINUTE_MS;
const MAX_OPEN_RACES_PER_HOST = 50;
const MAX_LISTED_ROOMS = 5;

/** Creates rooms, finds them, and opens their rounds. */
export class RoomService {
  readonly #deps: RoomServiceDependencies;
  readonly #deals: DealFactory;
  readonly #lobbies: LobbyService;

  constructor(deps: RoomServiceDependencies, deals: DealFactory, lobbies: LobbyService) {
    this.#deps = deps;
    this.#deals = deals;
    this.#lobbies = lobbies;
  }

  async createRace(host: Player, request: RaceRequest): Promise<GameView> {
    const { prisma, games, now, invitations } = this.#deps;
    const { rules, seats, timeLimitS, locked, hostPlays, dealNumber, bot } = request;
    const knownDeck = request.deck ?? (dealNumber === undefined ? undefined : createNumberedDeck(dealNumber));
    const { deal, botRuns } = await this.#deals.createDeal(host.id, rules, knownDeck ?? request.deal, bot);
    const settings = { hostId: host.id, seats, timeLimitS, locked, hostPlays, private: request.private };
    const lobby = {
      ...createLobby(deal, { ...settings, deal: knownDeck ? 'known' : request.deal }, now()),
      runs: [...(hostPlays ? [createRun(host, deal)] : []), ...botRuns],
    };
    const sendInvitations = await invitations.prepareInvitations(host.id, request.invite);
    const game = await prisma.$transaction(async (tx) => {
      if ((await lockExistingPlayers(tx, [host.id])).length === 0)
        throw createRequestError('player-required');
      const round = await insertRoom(tx, lobby, now());
      await insertGames(tx, [round]);
      await this.#assertOpenRaceLimit(tx, host.id);
      return round;
    });
    games.cache.mergeGame(game);
    await sendInvitations(game);
    return buildGameView(game, host.id, now());
  }

  /**
   * Returns the room's lobby, which it opens if there is none, with the caller seated if a seat is available. With
   * `ready` they also become ready, unless the host has changed what they agreed to in the round `gameId`.
   */
  async joinNextRound(gameId: string, player: Player, ready: boolean): Promise<GameView> {
    const origin = requireRace(await this.#deps.games.readGame(gameId));
    const room = await this.#findOrCreateRoom(origin, player.id);
    return this.#lobbies.updateSeat(await this.#openRound(room, player), player.id, async (game, now, tx) => {
      if (game.race.hostId === player.id && !game.race.hostPlays) return game;
      const joined = await this.#lobbies.seatPlayerIfAvailable(tx, game, player);
      const reservedMembers = room.members.filter(({ playerId }) =>
        listReservedIds(joined).includes(playerId),
      );
      const becomesReady =
        ready &&
        joined.phase === 'waiting' &&
        findRun(joined, player.id) &&
        !haveTermsChanged(origin, joined, reservedMembers);
      return becomesReady ? setReady(joined, player.id, true, now) : joined;
    });
  }

  resolveInvite(code: string, ip: string): Promise<Invite> {
    const { prisma, codeAttempts } = this.#deps;
    return codeAttempts.runAttempt(ip, async () => {
      const roomId = await findRoomIdByCode(prisma, normalizeCode(code));
      const current = roomId === undefined ? undefined : await findCurrentRound(prisma, roomId);
      if (roomId === undefined || !current) throw createRequestError('invite-not-found');
      return { gameId: current.gameId, roomId };
    });
  }

  /** The view holds no card, so it records no deal view. */
  async getRoomView(id: string): Promise<RoomView> {
    const room = await findRoom(this.#deps.prisma, id);
    const view = room && (await this.#buildRoomView(room));
    if (!view) throw createRequestError('room-not-found');
    return view;
  }

  async listRooms(playerId: string | null): Promise<{ rooms: RoomView[] }> {
    const rooms =
      playerId === null ? [] : await listSharedRooms(this.#deps.prisma, playerId, MAX_LISTED_ROOMS);
    const views = await Promise.all(rooms.map((room) => this.#buildRoomView(room)));
    return { rooms: views.filter((view) => view !== undefined) };
  }

  /** Call this once a lobby has started or been cancelled. A cancelled round stops being its predecessor's rematch. */
  async closeOffer(game: RaceGame): Promise<void> {
    const { prisma, games, notifications } = this.#deps;
    const { roomId, round, locked, removed } = game.race;
    const previousId = round > 1 && isCancelled(game) && (await findPreviousRoundId(prisma, game.id));
    if (previousId)
      await games.updateGame(previousId, (stored) => {
        const previous = requireRace(stored);
        if (previous.race.rematchId !== game.id) return previous;
        return patchRace(previous, { rematchId: null, locked, removed });
      });
    const room = roomId === null ? null : await findRoom(prisma, roomId);
    const playerIds = room?.members.map(({ playerId }) => playerId) ?? [];
    await notifications.withdrawNotifications({
      playerId: { in: playerIds },
      kind: 'rematch',
      gameId: game.id,
    });
  }

  async #buildRoomView({
    id,
    code,
    hostId,
    rules,
    locked,
    activeAt,
    members,
  }: RoomRow): Promise<RoomView | undefined> {
    const current = await findCurrentRound(this.#deps.prisma, id);
    return (
      current && {
        id,
        code,
        hostId,
        rules,
        locked,
        expiresAt: activeAt.getTime() + ROOM_TTL_MS,
        current,
        members: members
          .toSorted((a, b) => b.wins - a.wins)
          .map(({ playerId, wins, headStartS, player: { name, tag, bot } }) => ({
            playerId,
            name,
            tag,
            kind: bot ? 'bot' : 'player',
            wins,
            headStartS,
          })),
      }
    );
  }

  /** Returns the room of `origin`, if the player may ask for its next round. A race with no room gets a new one. */
  async #findOrCreateRoom(origin: RaceGame, playerId: string): Promise<RoomRow> {
    const { prisma, games, now } = this.#deps;
    const room = origin.race.roomId === null ? null : await findRoom(prisma, origin.race.roomId);
    if (room?.removed.includes(playerId)) throw createRequestError('removed-from-room');
    const isMember = room?.members.some((member) => member.playerId === playerId);
    if (!isMember && !hasSeatClaim(origin, playerId)) throw createRequestError('not-seated');
    if (origin.phase !== 'over') throw createRequestError('race-not-over');
    // The error of a room that cannot continue, so that the response does not identify a block.
    if (await hasBlocked(prisma, (room ?? origin.race).hostId, playerId))
      throw createRequestError('race-over');
    if (room) return room;

    const adopted = await games.updateGame(origin.id, async (stored, tx) => {
      const game = requireRace(stored);
      if (game.race.roomId !== null) return game;
      const { rematchId } = game.race;
      // Only the last round of an expired room can continue.
      if (isCancelled(game) || (rematchId !== null && (await hasRoundStarted(tx, rematchId))))
        throw createRequestError('race-over');
      return insertRoom(tx, patchRace(game, { rematchId: null }), now());
    });
    return this.#findOrCreateRoom(requireRace(adopted), playerId);
  }

  /** Returns the id of the room's open round, which it creates if there is none. */
  async #openRound(room: RoomRow, opener: Player): Promise<string> {
    const { prisma, games, now, notifications } = this.#deps;
    const current = await findCurrentRound(prisma, room.id);
    if (!current) throw createRequestError('room-not-found');
    const latest = await games.readGame(current.gameId);
    if (latest.phase !== 'over') return latest.id;
    // `readGame` has just settled it, so another round may be the current one.
    if (current.phase !== 'over') return this.#openRound(room, opener);

    const bot = room.members.find(({ player }) => player.bot);
    const dealKind = room.deal === 'any' ? 'any' : 'winnable';
    const { deal, botRuns } = await this.#deals.createDeal(
      opener.id,
      getRuleSet(room.rules),
      dealKind,
      bot?.player.bot,
    );
    const runs = botRuns.map((run) => ({ ...run, wins: bot?.wins ?? 0, headStartS: bot?.headStartS ?? 0 }));

    const opened: RaceGame[] = [];
    await games.updateGame(current.gameId, async (stored, tx) => {
      const previous = requireRace(stored);
      // The lock on the current round serializes concurrent requests.
      if ((await findCurrentRound(tx, room.id))?.gameId !== previous.id) return previous;
      const { id: roomId, code, hostId, hostPlays, seats, timeLimitS, locked, removed } = room;
      const round = previous.race.round + (isCancelled(previous) ? 0 : 1);
      const roomSettings = { roomId, code, hostId, hostPlays, seats, timeLimitS, locked, removed };
      const lineup = await listLineup(tx, previous, room);
      const declined = await listDeclinedIds(tx, roomId, round, now() - DECLINE_TTL_MS);
      const settings = {
        ...roomSettings,
        private: room.private,
        deal: dealKind,
        round,
        lineup,
        declined,
      } as const;
      const empty = { ...createLobby(deal, settings, now()), runs };
      if (room.quickMatch) empty.endsAt = now() + QUICK_REMATCH_TTL_MS;

      const isPlaying = opener.id !== hostId || hostPlays;
      const lobby = isPlaying ? await this.#lobbies.seatPlayerIfAvailable(tx, empty, opener) : empty;
      await insertGames(tx, [lobby]);
      // Queued players become members here, so that the room names everyone in the lineup.
      for (const playerId of new Set([opener.id, ...lineup]))
        if (!room.members.some((member) => member.playerId === playerId))
          await insertMember(tx, lobby, roomId, playerId, now());
      await markRoomActive(tx, roomId, now());
      await this.#assertOpenRaceLimit(tx, opener.id);
      opened.push(lobby);
      return patchRace(previous, { rematchId: lobby.id });
    });

    const [lobby] = opened;
    if (!lobby) return this.#openRound(room, opener);
    // A player who has just declined this round is not notified again when it is reopened.
    const recipientIds = new Set([...listReservedIds(lobby), room.hostId]).difference(
      new Set(lobby.race.declined),
    );
    await notifications.notifyPlayers([...recipientIds], {
      kind: 'rematch',
      actorId: opener.id,
      groupKey: room.id,
      gameId: lobby.id,
      expiresAt: lobby.endsAt,
    });
    return lobby.id;
  }

  /** Call this after inserting the lobby. The player's lock serializes the count with concurrent requests. */
  async #assertOpenRaceLimit(tx: Transaction, hostId: string): Promise<void> {
    const maxRaceCount = this.#deps.limits.resolveLimit(MAX_OPEN_RACES_PER_HOST);
    if (maxRaceCount === Infinity) return;
    await lockPlayer(tx, hostId);
    if ((await countHostedLobbies(tx, hostId)) > maxRaceCount)
      throw createRequestError('open-race-limit', { maxRaceCount });
  }
}

/**
 * The previous round's players keep their seats, so that no spectator can take them. Queued players follow.
 * No seat is reserved across a block with the host.
 */
async function listLineup(tx: Transaction, previous: RaceGame, room: RoomRow): Promise<string[]> {
  const ids = [...previous.runs.map((run) => run.playerId), ...previous.race.queued];
  const existingIds = await lockExistingPlayers(tx, ids);
  const excludedIds = [...room.removed, ...(await listBlockedIds(tx, room.hostId, ids))];
  return ids
    .filter((id) => existingIds.includes(id) && !excludedIds.includes(id))
    .filter((id) => room.hostPlays || id !== room.hostId)
    .slice(0, room.seats);
}
