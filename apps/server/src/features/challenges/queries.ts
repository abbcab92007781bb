import type { ChallengeEntry, ChallengeList, NewChallenge, Player } from '@pyramid/core/protocol';
import { encodeDeck } from '../../domain/games/model/encoding.ts';
import { type ChallengeGame, type DailyGame, getScore } from '../../domain/games/model/game.ts';
import { PLAYER_FIELDS } from '../../domain/players/player-store.ts';
import { createId } from '../../platform/crypto/random.ts';
import type { Transaction } from '../../platform/db/database.ts';
import type { Prisma } from '../../platform/db/generated/client.ts';
import type { Recording } from './recordings.ts';

export type ChallengeRow = Prisma.ChallengeModel & { player: Player };

type ChallengeSummary = ChallengeList['challenges'][number];

interface AttemptKey {
  readonly challengeId: string;
  readonly playerId: string;
  readonly gameId: string;
}

const MAX_ROWS = 100;

export const findChallenge = (tx: Transaction, id: string): Promise<ChallengeRow | null> =>
  tx.challenge.findUnique({ where: { id }, include: { player: { select: PLAYER_FIELDS } } });

export async function listChallengeIds(tx: Transaction, playerId: string): Promise<string[]> {
  return (await tx.challenge.findMany({ where: { playerId }, select: { id: true } })).map(({ id }) => id);
}

export const findChallengeBySource = (
  tx: Transaction,
  playerId: string,
  source: string,
): Promise<NewChallenge | null> =>
  tx.challenge.findUnique({ where: { playerId_source: { playerId, source } }, select: { id: true } });

export async function insertChallengeIfAbsent(
  tx: Transaction,
  playerId: string,
  recording: Recording,
  now: number,
): Promise<NewChallenge> {
  const { source, rules, deck, day, run, deviceTimed } = recording;
  const encoded = {
    rules: rules.id,
    deck: encodeDeck(deck),
    log: Uint8Array.from(run.log),
    ...getScore(run),
  };
  await tx.challenge.createMany({
    data: { id: createId(), playerId, source, day, deviceTimed, createdAt: new Date(now), ...encoded },
    skipDuplicates: true,
  });
  return tx.challenge.findUniqueOrThrow({
    where: { playerId_source: { playerId, source } },
    select: { id: true },
  });
}

export const findAttempt = (
  tx: Transaction,
  challengeId: string,
  playerId: string,
): Promise<Prisma.AttemptModel | null> =>
  tx.attempt.findUnique({ where: { challengeId_playerId: { challengeId, playerId } } });

export const listAttempts = (tx: Transaction, playerId: string): Promise<object[]> =>
  tx.attempt.findMany({ where: { playerId }, omit: { playerId: true } });

/** Excludes daily runs, of which a player has one however many challenges it is entered for. */
export const countOpenAttempts = (tx: Transaction, playerId: string): Promise<number> =>
  tx.attempt.count({ where: { playerId, fewestLeft: null, game: { dailyEntry: null } } });

/** For a game that was created for this attempt. Fails with a unique violation if the player already has one. */
export async function insertFirstAttempt(tx: Transaction, key: AttemptKey, ranked: boolean): Promise<void> {
  await tx.attempt.createMany({ data: { ...key, firstSight: ranked, ranked } });
  await tx.game.updateMany({ where: { id: key.gameId }, data: { ghostId: key.challengeId } });
}

/** The attempt is ranked unless the operator has struck the daily run. */
export async function insertDailyAttemptIfAbsent(tx: Transaction, key: AttemptKey): Promise<void> {
  const ranked = (await tx.dailyEntry.count({ where: { gameId: key.gameId, struck: true } })) === 0;
  await tx.attempt.createMany({ data: { ...key, firstSight: true, ranked }, skipDuplicates: true });
}

/** Stores an ended run's score in every attempt that it was entered for. */
export async function recordAttemptScores<SameGame extends DailyGame | ChallengeGame>(
  tx: Transaction,
  game: SameGame,
): Promise<SameGame> {
  const [run] = game.runs;
  if (run) await tx.attempt.updateMany({ where: { gameId: game.id }, data: getScore(run) });
  return game;
}

/** One row for each challenge that the game is an ended attempt at. An unranked attempt beats nothing. */
export const listAttemptOutcomes = (
  tx: Transaction,
  gameId: string,
): Promise<{ challengeId: string; senderId: string; playerId: string; isBeaten: boolean }[]> => tx.$queryRaw`
  SELECT ghost.id AS "challengeId", ghost.player_id AS "senderId", result.player_id AS "playerId",
    ranked AND (result.fewest_left, result.time_ms) < (ghost.fewest_left, ghost.time_ms) AS "isBeaten"
  FROM attempts AS result JOIN challenges AS ghost ON ghost.id = challenge_id
  WHERE game_id = ${gameId} AND result.fewest_left IS NOT NULL`;

/** Affects only attempts on a deal that was new to the player. Returns their number. */
export const setAttemptsRanked = async (tx: Transaction, gameId: string, ranked: boolean): Promise<number> =>
  (await tx.attempt.updateMany({ where: { gameId, firstSight: true }, data: { ranked } })).count;

/** A challenge's attempts are open to its sender, and to players who have ended their own. */
export async function canOpenAttempts(
  tx: Transaction,
  challengeId: string,
  playerId: string | null,
): Promise<boolean> {
  if (playerId === null) return false;
  const endedAttempt = { challengeId, playerId, fewestLeft: { not: null } };
  return (
    (await tx.challenge.count({
      where: { id: challengeId, OR: [{ playerId }, { attempts: { some: endedAttempt } }] },
    })) > 0
  );
}

/** Ranked like a race: by score, then by the time at which it was reached. */
export const listChallengeEntries = (
  tx: Transaction,
  challengeId: string,
  viewerId: string | null,
): Promise<(ChallengeEntry & { taken: number })[]> => tx.$queryRaw`
  WITH results AS (
    SELECT player_id, game_id, ranked, fewest_left, moves, time_ms FROM attempts
    WHERE challenge_id = ${challengeId} AND fewest_left IS NOT NULL
    UNION ALL
    SELECT player_id, NULL, true, fewest_left, moves, time_ms FROM challenges WHERE id = ${challengeId}
  ), ordered AS (
    SELECT results.*, name, tag, count(game_id) OVER () AS taken,
      rank() OVER (ORDER BY ranked DESC, fewest_left, time_ms) AS rank,
      row_number() OVER (ORDER BY ranked DESC, fewest_left, time_ms, player_id) AS position
    FROM results JOIN players ON players.id = player_id WHERE NOT hidden OR game_id IS NULL
  )
  SELECT player_id AS "playerId", name, tag, game_id AS "gameId", fewest_left AS "fewestLeft", moves,
    time_ms AS "timeMs", taken::int, CASE WHEN ranked THEN rank::int END AS rank
  FROM ordered WHERE position <= ${MAX_ROWS} OR game_id IS NULL OR player_id = ${viewerId ?? ''}
  ORDER BY position`;

export async function listChallengeSummaries(tx: Transaction, playerId: string): Promise<ChallengeSummary[]> {
  const rows = await tx.$queryRaw<(Omit<ChallengeSummary, 'createdAt'> & { createdAt: Date })[]>`
    SELECT id, rules, created_at AS "createdAt", ghost.fewest_left AS "fewestLeft", moves, ghost.time_ms AS "timeMs",
      count(result.ranked)::int AS taken,
      count(*) FILTER (WHERE ranked AND (result.fewest_left, result.time_ms) < (ghost.fewest_left, ghost.time_ms))::int AS beaten
    FROM (
      SELECT id, rules, created_at, fewest_left, moves, time_ms FROM challenges
      WHERE player_id = ${playerId} ORDER BY created_at DESC LIMIT ${MAX_ROWS}
    ) AS ghost LEFT JOIN (
      SELECT challenge_id, ranked, fewest_left, time_ms FROM attempts
      WHERE fewest_left IS NOT NULL AND NOT (SELECT hidden FROM players WHERE id = player_id)
    ) AS result ON challenge_id = ghost.id
    GROUP BY id, rules, created_at, ghost.fewest_left, moves, ghost.time_ms
    ORDER BY created_at DESC`;
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.getTime() }));
}

export async function deleteChallengeData(tx: Transaction, playerId: string): Promise<void> {
  await tx.attempt.deleteMany({ where: { playerId } });
  await tx.challenge.deleteMany({ where: { playerId } });
}
