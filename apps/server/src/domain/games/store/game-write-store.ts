import type { Transaction } from '../../../platform/db/database.ts';
import type { Prisma } from '../../../platform/db/generated/client.ts';
import { countMoves, EMPTY_LOG, encodeDeck, getDeckPrefix } from '../model/encoding.ts';
import { findRun, type Game, getGhost, isCancelled, type PlayerRun, type RaceGame } from '../model/game.ts';
import { getNextDeadline } from '../model/settlement.ts';

const toDate = (timestamp: number | null): Date | null => (timestamp === null ? null : new Date(timestamp));

const toGameColumns = (game: Game): Omit<Prisma.GameModel, 'id' | 'rules' | 'deck'> => ({
  phase: game.phase,
  version: game.version,
  startsAt: toDate(game.startsAt),
  endsAt: new Date(game.endsAt),
  ghostId: getGhost(game)?.challengeId ?? null,
});

/** A finished race is listed as a replay if it is public and a human removed a card. */
const getListedAt = (game: Game): Date | null =>
  game.phase === 'over' &&
  game.kind === 'race' &&
  !game.race.private &&
  game.runs.some((run) => run.kind === 'player' && run.place && run.state.fewestLeft < game.rules.goalSize)
    ? new Date(game.endsAt)
    : null;

function toRaceColumns(game: RaceGame): Omit<Prisma.RaceModel, 'gameId'> {
  const columns = {
    ...game.race,
    // `code` is a column of the room, and Prisma skips an undefined value.
    code: undefined,
    hostUntil: toDate(game.race.hostUntil),
    listedAt: getListedAt(game),
    abandonedAt: isCancelled(game) ? new Date(game.endsAt) : null,
  };
  return columns;
}

/** Every mutable column except `log` and `seq`, which only an append writes. */
const toRunColumns = (
  game: Game,
  run: PlayerRun,
): Omit<Prisma.RunModel, 'gameId' | 'playerId' | 'deckStart' | 'log' | 'seq'> => ({
  gameVersion: game.version,
  seat: game.runs.indexOf(run),
  readyUntil: toDate(run.readyUntil),
  listedAt: getListedAt(game),
  end: run.end,
  place: run.place,
  wins: run.wins,
  headStartS: run.headStartS,
  delayMs: run.delayMs,
  delayed: run.delayed,
  rating: run.rating,
  ratingChange: run.ratingChange,
});

const toNewRunRow = (game: Game, run: PlayerRun): Prisma.RunModel => ({
  gameId: game.id,
  playerId: run.playerId,
  deckStart: getDeckPrefix(encodeDeck(game.deck)),
  log: Uint8Array.from(run.script ?? EMPTY_LOG),
  seq: countMoves(run.script ?? EMPTY_LOG),
  ...toRunColumns(game, run),
});

export async function insertGames(tx: Transaction, games: readonly Game[]): Promise<void> {
  await tx.game.createMany({
    data: games.map((game) => ({
      id: game.id,
      rules: game.rules.id,
      deck: encodeDeck(game.deck),
      ...toGameColumns(game),
    })),
  });
  await tx.run.createMany({ data: games.flatMap((game) => game.runs.map((run) => toNewRunRow(game, run))) });
  const races = games.flatMap((game) =>
    game.kind === 'race' ? { gameId: game.id, ...toRaceColumns(game) } : [],
  );
  if (races.length > 0) await tx.race.createMany({ data: races });
  await tx.deadline.createMany({
    data: games.map((game) => ({ gameId: game.id, dueAt: new Date(getNextDeadline(game) ?? game.endsAt) })),
  });
}

export async function saveGame(tx: Transaction, previous: Game, game: Game): Promise<void> {
  const gameId = game.id;
  const isRedealt = game.rules !== previous.rules || game.deck !== previous.deck;
  await tx.game.updateMany({
    where: { id: gameId },
    data: { ...toGameColumns(game), ...(isRedealt && { rules: game.rules.id, deck: encodeDeck(game.deck) }) },
  });
  if (game.kind === 'race' && previous.kind === 'race' && game.race !== previous.race)
    await tx.race.updateMany({ where: { gameId }, data: toRaceColumns(game) });
  // A run's `deckStart` and a bot's `log` depend on the deal, so a new deal replaces every run.
  const keptRuns = isRedealt ? [] : game.runs.filter((run) => findRun(previous, run.playerId));
  for (const { playerId } of previous.runs) {
    if (isRedealt || !findRun(game, playerId)) await tx.run.deleteMany({ where: { gameId, playerId } });
  }
  // Every run takes the new version, so that no append validated against the old one matches its row.
  await updateRuns(tx, game, keptRuns);
  for (const run of game.runs)
    if (!keptRuns.includes(run)) await tx.run.createMany({ data: toNewRunRow(game, run) });
}

/** One statement for all runs, because on the embedded database a transaction blocks every move. */
async function updateRuns(tx: Transaction, game: Game, runs: readonly PlayerRun[]): Promise<void> {
  const rows = runs.map((run) => ({ playerId: run.playerId, ...toRunColumns(game, run) }));
  await tx.$executeRaw`
    UPDATE runs SET game_version = updated."gameVersion", seat = updated.seat, ready_until = updated."readyUntil",
      listed_at = updated."listedAt", "end" = updated."end", place = updated.place, wins = updated.wins,
      head_start_s = updated."headStartS", delay_ms = updated."delayMs", delayed = updated.delayed,
      rating = updated.rating, rating_change = updated."ratingChange"
    FROM json_to_recordset(${JSON.stringify(rows)}::text::json) AS updated(
      "playerId" text, "gameVersion" int, seat int, "readyUntil" timestamp, "listedAt" timestamp, "end" run_end,
      place int, wins int, "headStartS" int, "delayMs" int, delayed bool, rating int, "ratingChange" int
    )
    WHERE game_id = ${game.id} AND player_id = updated."playerId"`;
}

export async function saveDeadline(tx: Transaction, game: Game): Promise<void> {
  const where = { gameId: game.id };
  const dueAt = toDate(getNextDeadline(game));
  if (dueAt) await tx.deadline.upsert({ where, create: { ...where, dueAt }, update: { dueAt } });
  else await tx.deadline.deleteMany({ where });
}

/** Also clears each `rematchId` that refers to a deleted game, so that its players can open another rematch. */
export async function deleteGames(tx: Transaction, where: Prisma.GameWhereInput): Promise<void> {
  const rematches = await tx.race.findMany({
    where: { round: { gt: 1 }, game: where },
    select: { gameId: true },
  });
  if (rematches.length > 0)
    await tx.race.updateMany({
      where: { rematchId: { in: rematches.map(({ gameId }) => gameId) } },
      data: { rematchId: null },
    });
  await tx.game.deleteMany({ where });
}
