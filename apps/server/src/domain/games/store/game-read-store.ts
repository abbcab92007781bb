import { getRuleSet } from '@pyramid/core/rules';
import type { Transaction } from '../../../platform/db/database.ts';
import type { Prisma } from '../../../platform/db/generated/client.ts';
import { createRequestError } from '../../../platform/errors/request-error.ts';
import { PLAYER_FIELDS } from '../../players/player-store.ts';
import { countMoves, decodeDeck, EMPTY_LOG, type MoveLog } from '../model/encoding.ts';
import {
  createRun,
  type Deal,
  findRun,
  type Game,
  getGhost,
  type Ghost,
  type PlayerRun,
} from '../model/game.ts';
import { replayLog } from '../model/replay.ts';
import { createLogLoader, type LogLoader } from './log-store.ts';

const GAME_RELATIONS = {
  race: {
    omit: { gameId: true, listedAt: true, abandonedAt: true },
    include: { room: { select: { code: true } } },
  },
  dailyEntry: { select: { day: true } },
  runs: {
    orderBy: { seat: 'asc' },
    omit: { log: true },
    include: { player: { select: { ...PLAYER_FIELDS, bot: true } } },
  },
} satisfies Prisma.GameInclude;

/** A game without its logs, so that its size does not depend on the number of moves. */
export type GameRow = Prisma.GameGetPayload<{ include: typeof GAME_RELATIONS }>;

type RunRow = GameRow['runs'][number];

export const findGameRows = (tx: Transaction, ids: string[]): Promise<GameRow[]> =>
  tx.game.findMany({ where: { id: { in: ids } }, include: GAME_RELATIONS });

/** `cached` is any other state of the same game. Only the moves that it lacks are read and replayed. */
interface HydrationSources {
  readonly cached: Game | undefined;
  readonly loadLog: LogLoader;
}

/** The only place where a game's kind is derived: it is given by the table that holds the game's other row. */
export async function hydrateGame(
  tx: Transaction,
  row: GameRow | undefined,
  { cached, loadLog }: HydrationSources,
): Promise<Game> {
  if (!row) throw createRequestError('game-not-found');
  const deal = { rules: getRuleSet(row.rules), deck: decodeDeck(row.deck) };
  const loadedRuns = await Promise.all(
    row.runs.map(async (runRow) => {
      const prefix = findReusableRun(cached, runRow);
      return {
        runRow,
        prefix,
        log: await extendLog(runRow, prefix?.script ?? prefix?.log ?? EMPTY_LOG, loadLog),
      };
    }),
  );
  const runs: PlayerRun[] = [];
  for (const { runRow, prefix, log } of loadedRuns) runs.push(await hydrateRun(deal, runRow, log, prefix));
  const base = {
    id: row.id,
    ...deal,
    phase: row.phase,
    version: row.version,
    startsAt: row.startsAt?.getTime() ?? null,
    endsAt: row.endsAt.getTime(),
    runs,
  };
  if (row.race) {
    const { room, hostUntil, ...columns } = row.race;
    const race = { ...columns, code: room?.code ?? null, hostUntil: hostUntil?.getTime() ?? null };
    return { kind: 'race', ...base, race };
  }
  const ghost =
    row.ghostId === null ? null : await loadGhost(tx, row.ghostId, base, cached && getGhost(cached));
  return row.dailyEntry
    ? { kind: 'daily', ...base, day: row.dailyEntry.day, ghost }
    : { kind: 'challenge', ...base, ghost };
}

/** Logs are append-only, so a cached run that is not ahead of `row` holds a prefix of its log. */
function findReusableRun(cached: Game | undefined, row: RunRow): PlayerRun | undefined {
  // A lobby's deal can still change, and with it each run's state and script.
  const run = cached && cached.startsAt !== null && findRun(cached, row.playerId);
  // An ended run has no undo stack, so it cannot stand for an open one.
  if (!run || (run.end && !row.end)) return undefined;
  return countMoves(run.script ?? run.log) <= row.seq ? run : undefined;
}

async function extendLog(
  { gameId, playerId, seq }: RunRow,
  prefix: MoveLog,
  loadLog: LogLoader,
): Promise<MoveLog> {
  const skipCount = countMoves(prefix);
  if (skipCount === seq) return prefix;
  const entries = await loadLog({ gameId, playerId, skipCount, seq });
  // The game was deleted after its row was read.
  if (!entries) throw createRequestError('game-not-found');
  return Buffer.concat([prefix, entries]);
}

async function hydrateRun(
  deal: Deal,
  row: RunRow,
  log: MoveLog,
  prefix: PlayerRun | undefined,
): Promise<PlayerRun> {
  const { player, readyUntil, end, place, wins, headStartS, delayMs, delayed, rating, ratingChange } = row;
  const run = createRun(player, deal);
  return {
    ...run,
    ...(player.bot
      ? { kind: 'bot', script: log }
      : { log, state: await replayLog((prefix ?? run).state, log) }),
    readyUntil: readyUntil?.getTime() ?? null,
    end,
    place,
    wins,
    headStartS,
    delayMs,
    delayed,
    rating,
    ratingChange,
  };
}

/** Returns null if the challenge has been deleted. Playback resumes from `cached` if that is the same challenge's. */
export async function loadGhost(
  tx: Transaction,
  challengeId: string,
  game: Deal & { id: string },
  cached?: Ghost | null,
): Promise<Ghost | null> {
  const attempt = await tx.attempt.findFirst({
    where: { gameId: game.id, challengeId },
    include: { challenge: { include: { player: { select: PLAYER_FIELDS } } } },
  });
  if (!attempt) return null;
  const { player, log, deviceTimed } = attempt.challenge;
  const recordedPlayer = player.id === attempt.playerId ? { ...player, id: 'ghost' } : player;
  const playback =
    cached?.challengeId === challengeId
      ? { script: cached.run.script, log: cached.run.log, state: cached.run.state }
      : { script: Buffer.from(log) };
  const run = { ...createRun(recordedPlayer, game), kind: 'ghost', ...playback } as const;
  return { challengeId, deviceTimed, ranked: attempt.ranked, run };
}

/**
 * Loads a game and blocks other changes and appends until the transaction ends. Runs are locked in the order that
 * appends use, and an append never locks a game's row, so the two cannot deadlock.
 */
export async function lockGame(tx: Transaction, id: string, cached: Game): Promise<Game> {
  await tx.$executeRaw`SELECT FROM games WHERE id = ${id} FOR NO KEY UPDATE`;
  await tx.$executeRaw`SELECT FROM runs WHERE game_id = ${id} ORDER BY player_id COLLATE "C" FOR NO KEY UPDATE`;
  const [row] = await findGameRows(tx, [id]);
  return hydrateGame(tx, row, { cached, loadLog: createLogLoader(tx) });
}

/** The games that are not over in which the player has a run. Only open games have a deadline. */
export async function listOpenGameIds(tx: Transaction, playerId: string): Promise<string[]> {
  const runs = await tx.run.findMany({
    where: { playerId, game: { deadline: { isNot: null } } },
    select: { gameId: true },
  });
  return runs.map(({ gameId }) => gameId);
}

/** The player's latest games that ended at or after `since`. */
export async function listEndedGameIds(
  tx: Transaction,
  playerId: string,
  since: number,
  limit: number,
): Promise<string[]> {
  const runs = await tx.run.findMany({
    where: { playerId, game: { phase: 'over', endsAt: { gte: new Date(since) } } },
    orderBy: { game: { endsAt: 'desc' } },
    select: { gameId: true },
    take: limit,
  });
  return runs.map(({ gameId }) => gameId);
}

export const countOpenGames = (tx: Transaction, limit?: number): Promise<number> =>
  tx.deadline.count({ take: limit });
