import { INVITE_CODE_LENGTH, type RoomView } from '@pyramid/core/protocol';
import { findRun, isCancelled, type RaceGame } from '../../domain/games/model/game.ts';
import { lockExistingPlayers, PLAYER_FIELDS } from '../../domain/players/player-store.ts';
import { createCode } from '../../platform/crypto/random.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { Prisma } from '../../platform/db/generated/client.ts';
import { type MemberState, patchRace } from './lobby.ts';

const MEMBERS = {
  orderBy: [{ joinedAt: 'asc' }, { playerId: 'asc' }],
  include: { player: { select: { ...PLAYER_FIELDS, bot: true } } },
} satisfies Prisma.Room$membersArgs;

/** Its members are in the order of joining. */
export type RoomRow = Prisma.RoomGetPayload<{ include: { members: typeof MEMBERS } }>;

type RoomSettingColumns = Omit<Prisma.RoomModel, 'id' | 'code' | 'quickMatch' | 'activeAt'>;

/** Beyond this, a new member replaces the one with the fewest wins. */
const MAX_MEMBERS = 100;

export const findRoom = (tx: Transaction, id: string): Promise<RoomRow | null> =>
  tx.room.findUnique({ where: { id }, include: { members: MEMBERS } });

export const findRoomIdByCode = async (tx: Transaction, code: string): Promise<string | undefined> =>
  (await tx.room.findUnique({ where: { code }, select: { id: true } }))?.id;

export const findMember = (tx: Transaction, roomId: string, playerId: string): Promise<MemberState | null> =>
  tx.roomMember.findUnique({
    where: { roomId_playerId: { roomId, playerId } },
    select: { wins: true, headStartS: true },
  });

/** The latest round that was not cancelled. If every round was, the one that has no successor. */
export async function findCurrentRound(
  tx: Transaction,
  roomId: string,
): Promise<RoomView['current'] | undefined> {
  const findLatest = (where: Prisma.RaceWhereInput) =>
    tx.race.findFirst({
      where: { roomId, ...where },
      orderBy: [{ round: 'desc' }, { gameId: 'asc' }],
      select: { gameId: true, round: true, abandonedAt: true, game: { select: { phase: true } } },
    });
  const race = (await findLatest({ abandonedAt: null })) ?? (await findLatest({ rematchId: null }));
  if (!race) return undefined;
  const { gameId, round, game, abandonedAt } = race;
  return { gameId, round, phase: game.phase, cancelled: abandonedAt !== null };
}

/** The player's rooms that have another human member, or that they host without playing. Most recently active first. */
export const listSharedRooms = (tx: Transaction, playerId: string, limit: number): Promise<RoomRow[]> =>
  tx.room.findMany({
    where: {
      quickMatch: false,
      members: { some: { playerId } },
      OR: [
        { hostPlays: false },
        { members: { some: { playerId: { not: playerId }, player: { bot: null } } } },
      ],
    },
    orderBy: { activeAt: 'desc' },
    include: { members: MEMBERS },
    take: limit,
  });

const toSettingColumns = ({ rules, race }: RaceGame): RoomSettingColumns => ({
  hostId: race.hostId,
  hostPlays: race.hostPlays,
  rules: rules.id,
  seats: race.seats,
  timeLimitS: race.timeLimitS,
  private: race.private,
  locked: race.locked,
  deal: race.deal,
  removed: race.removed,
});

/** Creates a room with the id, settings and players of `game`, and returns the game as its round. */
export async function insertRoom(tx: Transaction, game: RaceGame, now: number): Promise<RaceGame> {
  const { id, race, runs } = game;
  const room = { id, ...toSettingColumns(game), quickMatch: race.rated, activeAt: new Date(now) };
  let code: string;
  // Codes are short, so a new one is occasionally in use.
  do code = createCode(INVITE_CODE_LENGTH);
  while ((await tx.room.createMany({ data: { ...room, code }, skipDuplicates: true })).count === 0);

  const playerIds = await lockExistingPlayers(tx, [race.hostId, ...runs.map((run) => run.playerId)]);
  await tx.roomMember.createMany({
    data: playerIds.map((playerId) => ({
      roomId: id,
      playerId,
      wins: findRun(game, playerId)?.wins,
      joinedAt: new Date(now),
    })),
  });
  if (!playerIds.includes(race.hostId)) await transferRooms(tx, [race.hostId]);
  return patchRace(game, { roomId: id, code });
}

/** Stores in the room what an update changed in its round. The caller holds the lock on that game. */
export async function saveRoomChanges(
  tx: Transaction,
  previous: RaceGame,
  game: RaceGame,
  now: number,
): Promise<void> {
  const { roomId, removed } = game.race;
  if (roomId === null) return;
  const before = toSettingColumns(previous);
  const changes = Object.entries(toSettingColumns(game)).filter(
    ([column, value]) => value !== before[column as keyof RoomSettingColumns],
  );
  if (changes.length > 0)
    await tx.room.updateMany({ where: { id: roomId }, data: Object.fromEntries(changes) });
  if (removed !== previous.race.removed)
    await tx.roomMember.deleteMany({ where: { roomId, playerId: { in: removed } } });

  for (const { playerId, headStartS } of game.runs) {
    const previousRun = findRun(previous, playerId);
    if (!previousRun) await insertMember(tx, game, roomId, playerId, now);
    // `startCountdown` subtracts the shortest head start, which the members keep for later rounds.
    else if (game.phase === 'waiting' && headStartS !== previousRun.headStartS)
      await tx.roomMember.updateMany({ where: { roomId, playerId }, data: { headStartS } });
  }
}

export async function insertMember(
  tx: Transaction,
  { race, runs }: RaceGame,
  roomId: string,
  playerId: string,
  now: number,
): Promise<void> {
  const data = { roomId, playerId, joinedAt: new Date(now) };
  if ((await tx.roomMember.createMany({ data, skipDuplicates: true })).count === 0) return;
  const keptIds = [...new Set([race.hostId, ...race.lineup, ...runs.map((run) => run.playerId)])];
  await tx.$executeRaw`
    DELETE FROM room_members WHERE room_id = ${roomId} AND player_id IN (
      SELECT player_id FROM room_members WHERE room_id = ${roomId} AND player_id <> ALL(${keptIds}::text[])
      ORDER BY wins DESC, joined_at DESC OFFSET ${MAX_MEMBERS - keptIds.length}
    )`;
}

export async function markRoomActive(tx: Transaction, id: string, now: number): Promise<void> {
  await tx.room.updateMany({ where: { id }, data: { activeAt: new Date(now) } });
}

/** Adds a finished round to its room's score. */
export async function recordRound(tx: Transaction, game: RaceGame): Promise<void> {
  const { roomId } = game.race;
  if (roomId === null || isCancelled(game)) return;
  await markRoomActive(tx, roomId, game.endsAt);
  for (const { playerId, place, wins } of game.runs)
    if (place === 1) await tx.roomMember.updateMany({ where: { roomId, playerId }, data: { wins } });
}

export async function deleteRoom(tx: Transaction, id: string): Promise<void> {
  await tx.room.deleteMany({ where: { id } });
}

export async function deleteIdleRooms(tx: Transaction, idleSince: number, limit: number): Promise<void> {
  await tx.room.deleteMany({ where: { activeAt: { lte: new Date(idleSince) } }, limit });
}

/** Passes each room of these hosts to its earliest other human member, and deletes those that have none. */
export async function transferRooms(tx: Transaction, hostIds: string[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE rooms SET host_plays = true, host_id = coalesce((
      SELECT player_id FROM room_members JOIN players ON players.id = player_id
      WHERE room_id = rooms.id AND player_id <> ALL(${hostIds}::text[]) AND bot IS NULL AND NOT deleted
      ORDER BY joined_at, player_id LIMIT 1
    ), host_id)
    WHERE host_id = ANY(${hostIds}::text[])`;
  await tx.room.deleteMany({ where: { hostId: { in: hostIds } } });
}

/** The guests' memberships are deleted with them, by the foreign key. */
export async function transferGuestRooms(tx: Transaction, guests: Prisma.PlayerWhereInput): Promise<void> {
  const members = await tx.roomMember.findMany({ where: { player: guests }, select: { playerId: true } });
  if (members.length > 0)
    await transferRooms(
      tx,
      members.map(({ playerId }) => playerId),
    );
}

export async function deleteMemberships(tx: Transaction, playerId: string): Promise<void> {
  await transferRooms(tx, [playerId]);
  await tx.roomMember.deleteMany({ where: { playerId } });
}

export async function listMemberships(tx: Transaction, playerId: string): Promise<object[]> {
  const members = await tx.roomMember.findMany({
    where: { playerId },
    orderBy: { joinedAt: 'asc' },
    omit: { playerId: true, roomId: true },
    include: { room: { omit: { removed: true } } },
  });
  return members.map(({ room, ...member }) => ({ ...room, ...member }));
}
