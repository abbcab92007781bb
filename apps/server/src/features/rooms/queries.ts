import type { BotLevel, Player } from '@pyramid/core/protocol';
import type { Transaction } from '../../platform/db/database.ts';

export const countHostedLobbies = (tx: Transaction, hostId: string): Promise<number> =>
  tx.race.count({ where: { room: { hostId }, game: { phase: 'waiting' } } });

export async function ensureBotPlayer(
  tx: Transaction,
  player: Player,
  level: BotLevel,
  now: number,
): Promise<void> {
  await tx.player.createMany({
    data: { ...player, bot: level, createdAt: new Date(now) },
    skipDuplicates: true,
  });
}

/** The lobbies in which the player has a seat or is the host, and the open races for whose next round they are queued. */
export async function listOpenRaceIds(tx: Transaction, playerId: string): Promise<string[]> {
  const deadlines = await tx.deadline.findMany({
    where: {
      game: {
        OR: [
          { phase: 'waiting', runs: { some: { playerId } } },
          { phase: 'waiting', race: { OR: [{ hostId: playerId }, { lineup: { has: playerId } }] } },
          { race: { queued: { has: playerId } } },
        ],
      },
    },
  });
  return deadlines.map(({ gameId }) => gameId);
}

/** Omits a room's only round, to which its code still leads. */
export async function listCancelledRaceIds(
  tx: Transaction,
  cancelledBefore: number,
  limit: number,
): Promise<string[]> {
  const races = await tx.race.findMany({
    where: {
      abandonedAt: { lt: new Date(cancelledBefore) },
      OR: [{ roomId: null }, { round: { gt: 1 } }, { rematchId: { not: null } }],
    },
    select: { gameId: true },
    take: limit,
  });
  return races.map(({ gameId }) => gameId);
}

export const findPreviousRoundId = async (tx: Transaction, rematchId: string): Promise<string | undefined> =>
  (await tx.race.findFirst({ where: { rematchId }, select: { gameId: true } }))?.gameId;

/** The players who declined the room's latest cancelled lobby for `round`, if it was cancelled after `cancelledAfter`. */
export async function listDeclinedIds(
  tx: Transaction,
  roomId: string,
  round: number,
  cancelledAfter: number,
): Promise<string[]> {
  const race = await tx.race.findFirst({
    where: { roomId, round, abandonedAt: { gt: new Date(cancelledAfter) } },
    orderBy: { abandonedAt: 'desc' },
  });
  return race?.declined ?? [];
}

/** The player's latest runs under `rules`, in games that are over. */
export async function listRecentRuns(
  tx: Transaction,
  playerId: string,
  rules: string,
  limit: number,
): Promise<{ deck: Uint8Array; log: Uint8Array }[]> {
  const runs = await tx.run.findMany({
    where: { playerId, seq: { gt: 0 }, game: { rules, phase: 'over' } },
    orderBy: { game: { endsAt: 'desc' } },
    select: { log: true, game: { select: { deck: true } } },
    take: limit,
  });
  return runs.map(({ log, game }) => ({ log, deck: game.deck }));
}

export const hasRoundStarted = async (tx: Transaction, id: string): Promise<boolean> =>
  (await tx.game.count({ where: { id, startsAt: { not: null } } })) > 0;

/** Those of `playerIds` whose inbox already has a rematch offer or a `player-waiting` for the lobby. */
export async function listNotifiedIds(
  tx: Transaction,
  gameId: string,
  playerIds: string[],
): Promise<string[]> {
  const notifications = await tx.notification.findMany({
    where: { playerId: { in: playerIds }, kind: { in: ['rematch', 'player-waiting'] }, gameId },
    select: { playerId: true },
  });
  return notifications.map(({ playerId }) => playerId);
}
