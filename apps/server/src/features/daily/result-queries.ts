// Every write to the leaderboards. The lock on a deal's row serializes the writes to its tables.
import { decodeMoves } from '../../domain/games/model/encoding.ts';
import { type DailyGame, getScore } from '../../domain/games/model/game.ts';
import type { Transaction } from '../../platform/db/database.ts';
import { createInitialBands, updateBandSizes } from './band-queries.ts';

/** Adds an ended run to its leaderboard. */
export async function recordDailyResult(tx: Transaction, game: DailyGame): Promise<DailyGame> {
  const {
    id,
    day,
    rules,
    runs: [run],
  } = game;
  if (!run) return game;
  const { fewestLeft, moves, timeMs } = getScore(run);
  const undos = decodeMoves(run.log).filter((move, index) => move === 'undo' && index < moves).length;
  const [entry] = await tx.$queryRaw<{ arrival: number; listed: boolean }[]>`
    WITH player AS (SELECT hidden FROM players WHERE id = ${run.playerId} FOR SHARE), deal AS (
      UPDATE daily_deals SET results = results + 1 FROM player WHERE variant = ${rules.id} AND day = ${day}
      RETURNING results, hidden
    )
    UPDATE daily_entries
    SET fewest_left = ${fewestLeft}, moves = ${moves}, undos = ${undos}, time_ms = ${timeMs}, arrival = results,
      listed = NOT struck AND NOT hidden
    FROM deal WHERE game_id = ${id}
    RETURNING arrival, listed`;
  if (entry?.arrival === 1) await createInitialBands(tx, { variant: rules.id, day });
  if (entry?.listed) await updateBandSizes(tx, [id]);
  return game;
}

/** Recomputes `listed` for the player's results, after a change to `players.hidden` or to `struck`. */
export async function relistResults(tx: Transaction, playerId: string): Promise<void> {
  await tx.$executeRaw`
    SELECT FROM daily_deals JOIN daily_entries USING (variant, day) WHERE player_id = ${playerId}
    ORDER BY variant, day FOR NO KEY UPDATE OF daily_deals`;
  const changed = await tx.$queryRaw<{ gameId: string }[]>`
    UPDATE daily_entries SET listed = NOT listed FROM players
    WHERE players.id = ${playerId} AND player_id = ${playerId} AND arrival IS NOT NULL AND listed = (struck OR hidden)
    RETURNING game_id AS "gameId"`;
  await updateBandSizes(
    tx,
    changed.map(({ gameId }) => gameId),
  );
}

export async function setDailyResultStruck(
  tx: Transaction,
  gameId: string,
  playerId: string,
  struck: boolean,
): Promise<void> {
  await tx.dailyEntry.updateMany({ where: { gameId }, data: { struck } });
  await relistResults(tx, playerId);
}

/** Removes all of a player's results from the leaderboards, and deletes their games. */
export async function deleteDailyResults(tx: Transaction, playerId: string): Promise<void> {
  await tx.dailyEntry.updateMany({ where: { playerId }, data: { struck: true } });
  await relistResults(tx, playerId);
  await tx.game.deleteMany({ where: { dailyEntry: { playerId } } });
}
