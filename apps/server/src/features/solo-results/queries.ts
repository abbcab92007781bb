import type { SoloResult, SoloSyncResponse } from '@pyramid/core/protocol';
import type { Transaction } from '../../platform/db/database.ts';
import type { Prisma } from '../../platform/db/generated/client.ts';

const toSoloResult = (row: Prisma.SoloResultModel): SoloResult => ({
  id: row.id,
  at: Number(row.at),
  rules: row.rules,
  won: row.won,
  hinted: row.hinted,
  moves: row.moves,
  timeMs: row.timeMs,
  deck: row.deck ?? undefined,
  par: row.par ?? undefined,
});

export async function findResultsById(
  tx: Transaction,
  playerId: string,
  ids: string[],
): Promise<Map<string, SoloResult>> {
  const rows = await tx.soloResult.findMany({ where: { playerId, id: { in: ids } } });
  return new Map(rows.map((row) => [row.id, toSoloResult(row)]));
}

/** Returns up to `pageSize` results whose revision is above `cursor`, in order of revision. */
export async function findResultPage(
  tx: Transaction,
  playerId: string,
  cursor: number,
  pageSize: number,
): Promise<Omit<SoloSyncResponse, 'totalCount'>> {
  const rows = await tx.soloResult.findMany({
    where: { playerId, revision: { gt: cursor } },
    orderBy: { revision: 'asc' },
    take: pageSize + 1,
  });
  const pageRows = rows.slice(0, pageSize);
  return {
    results: pageRows.map(toSoloResult),
    cursor: pageRows.at(-1)?.revision ?? cursor,
    hasMore: rows.length > pageSize,
  };
}

export const countResults = (tx: Transaction, playerId: string): Promise<number> =>
  tx.soloResult.count({ where: { playerId } });

/** Gives each of `results` a new revision. Their ids must be distinct, and the caller must hold the player's lock. */
export async function upsertResults(tx: Transaction, playerId: string, results: SoloResult[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO solo_results (player_id, revision, id, at, rules, won, hinted, moves, time_ms, deck, par)
    SELECT ${playerId}::text,
      (SELECT coalesce(max(revision), 0) FROM solo_results WHERE player_id = ${playerId}) + row_number() OVER (),
      result.*
    FROM json_to_recordset(${JSON.stringify(results)}::json)
      AS result(id text, at bigint, rules text, won boolean, hinted boolean, moves int, "timeMs" int, deck text, par int)
    ON CONFLICT (player_id, id) DO UPDATE SET (revision, at, rules, won, hinted, moves, time_ms, deck, par) = (
      excluded.revision, excluded.at, excluded.rules, excluded.won, excluded.hinted, excluded.moves, excluded.time_ms,
      excluded.deck, excluded.par)`;
}

export async function deleteOldestResults(tx: Transaction, playerId: string, count: number): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM solo_results WHERE player_id = ${playerId} AND id = ANY(ARRAY(
      SELECT id FROM solo_results WHERE player_id = ${playerId} ORDER BY at LIMIT ${count}))`;
}

export async function deleteAllResults(tx: Transaction, playerId: string): Promise<void> {
  await tx.soloResult.deleteMany({ where: { playerId } });
}
