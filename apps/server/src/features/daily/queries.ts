import type { KnownDeck } from '@pyramid/core/rules';
import { encodeDeck } from '../../domain/games/model/encoding.ts';
import type { DailyGame } from '../../domain/games/model/game.ts';
import { insertGames } from '../../domain/games/store/game-write-store.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { Prisma } from '../../platform/db/generated/client.ts';
import type { Day } from '../../platform/time/day.ts';

/** Identifies a day's deal. */
export interface DailyKey {
  readonly variant: string;
  readonly day: Day;
}

export const findDailyDeal = (
  tx: Transaction,
  { variant, day }: DailyKey,
): Promise<Prisma.DailyDealModel | null> =>
  tx.dailyDeal.findUnique({ where: { variant_day: { variant, day } } });

/** If another server inserts first, its deck is kept. */
export async function insertDailyDealIfAbsent(
  tx: Transaction,
  { variant, day }: DailyKey,
  deck: KnownDeck,
): Promise<void> {
  await tx.dailyDeal.createMany({ data: { variant, day, deck: encodeDeck(deck) }, skipDuplicates: true });
}

export async function savePar(
  tx: Transaction,
  { variant, day }: DailyKey,
  par: number | null,
): Promise<void> {
  await tx.dailyDeal.update({ where: { variant_day: { variant, day } }, data: { par } });
}

export const findDailyEntry = (
  tx: Transaction,
  playerId: string,
  { variant, day }: DailyKey,
): Promise<Prisma.DailyEntryModel | null> =>
  tx.dailyEntry.findUnique({ where: { playerId_day_variant: { playerId, day, variant } } });

export const listEntriesBetween = (
  tx: Transaction,
  playerIds: string[],
  firstDay: Day,
  lastDay: Day,
): Promise<Prisma.DailyEntryModel[]> =>
  tx.dailyEntry.findMany({
    where: { playerId: { in: playerIds }, day: { gte: firstDay, lte: lastDay } },
    orderBy: { day: 'asc' },
  });

export const listDailyEntries = (tx: Transaction, playerId: string): Promise<object[]> =>
  tx.dailyEntry.findMany({ where: { playerId }, omit: { playerId: true }, orderBy: { day: 'asc' } });

/** The leaderboards on which the player is listed, latest first. */
export const listPlayerLeaderboards = (
  tx: Transaction,
  playerId: string,
  limit: number,
): Promise<DailyKey[]> =>
  tx.dailyEntry.findMany({
    where: { playerId, listed: true },
    orderBy: { day: 'desc' },
    select: { variant: true, day: true },
    take: limit,
  });

/** Omits struck runs. */
export async function listClearedDays(tx: Transaction, playerId: string): Promise<Day[]> {
  const entries = await tx.dailyEntry.findMany({
    where: { playerId, fewestLeft: 0, struck: false },
    select: { day: true },
  });
  return entries.map(({ day }) => day);
}

/** `entries` holds the viewer's entry, if there is one. */
export const listMonthDeals = (
  tx: Transaction,
  month: string,
  viewerId: string | null,
): Promise<(DailyKey & { entries: { fewestLeft: number | null; struck: boolean }[] })[]> =>
  tx.dailyDeal.findMany({
    where: { day: { gte: `${month}-01`, lte: `${month}-31` } },
    orderBy: [{ day: 'asc' }, { variant: 'desc' }],
    select: {
      day: true,
      variant: true,
      entries: { where: { playerId: viewerId ?? '' }, select: { fewestLeft: true, struck: true } },
    },
  });

/** Inserts each game whose player has no entry for its deal, and returns those games. */
export async function insertDailyGames(tx: Transaction, games: readonly DailyGame[]): Promise<DailyGame[]> {
  await insertGames(tx, games);
  const entries = await tx.dailyEntry.createManyAndReturn({
    data: games.flatMap(({ id, runs, day, rules }) =>
      runs.map(({ playerId }) => ({ playerId, day, variant: rules.id, gameId: id })),
    ),
    skipDuplicates: true,
    select: { gameId: true },
  });
  const enteredIds = entries.map(({ gameId }) => gameId);
  if (enteredIds.length < games.length)
    await tx.game.deleteMany({ where: { id: { in: games.map(({ id }) => id), notIn: enteredIds } } });
  return games.filter(({ id }) => enteredIds.includes(id));
}
