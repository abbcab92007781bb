import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import type pg from 'pg';
import { runInTransaction } from '../../platform/db/connection.ts';
import { listAppliedMigrations, type Migration } from '../../platform/db/migrations.ts';
import { listTables } from './catalog-queries.ts';
import { END_LINE, formatHeaderLine, formatRowsLine, formatTableLine, ROWS_PER_LINE } from './format.ts';

/** The number of rows in each table. */
export type RowCounts = Map<string, number>;

export const NO_DATA_MESSAGE = 'no server has ever run on it. Check DATA_DIR and DATABASE_URL.';

/** Writes every table as it was at one instant. It does not migrate, so it is safe to run before an upgrade. */
export function dumpDatabase(
  pool: pg.Pool,
  knownMigrations: readonly Migration[],
  output: Writable,
): Promise<RowCounts> {
  const counts: RowCounts = new Map();

  async function* generateLines(client: pg.ClientBase): AsyncGenerator<string> {
    const applied = (await listAppliedMigrations(client, knownMigrations)).map(({ name }) => name);
    if (applied.length === 0) throw new Error(NO_DATA_MESSAGE);
    const tables = await listTables(client);
    // This lock blocks only a migration, which could empty a table that has not been read yet.
    await client.query(`LOCK ${tables.map(({ sqlName }) => sqlName).join()} IN ACCESS SHARE MODE`);

    yield formatHeaderLine(new Date(), applied);
    for (const { name, sqlName } of tables) {
      yield formatTableLine(name);
      await client.query(
        `DECLARE batch NO SCROLL CURSOR FOR SELECT row_to_json(t.*)::text AS json FROM ${sqlName} t`,
      );
      for (;;) {
        const { rows } = await client.query<{ json: string }>(`FETCH ${ROWS_PER_LINE} FROM batch`);
        if (rows.length === 0) break;
        counts.set(name, (counts.get(name) ?? 0) + rows.length);
        yield formatRowsLine(rows.map(({ json }) => json));
      }
      await client.query('CLOSE batch');
    }
    yield END_LINE;
  }

  return runInTransaction(pool, async (client) => {
    await client.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
    const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 256 * 1024 });
    await pipeline(generateLines(client), gzip, output);
    return counts;
  });
}
