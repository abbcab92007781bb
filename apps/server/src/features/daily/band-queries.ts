// An index finds a result at once, but its rank requires counting all better results. So each table is divided into
// bands that store their size. A rank is then a sum of sizes plus a count within one band, and is always exact.
import type { LeaderboardQuery } from '@pyramid/core/protocol';
import type { Transaction } from '../../platform/db/database.ts';
import { Prisma } from '../../platform/db/generated/client.ts';

export type Ordering = LeaderboardQuery['order'];
export type DailyTable = Pick<Prisma.DailyBandModel, 'variant' | 'day' | 'ordering'>;
export type ResultKey = Pick<Prisma.DailyBandModel, 'fewestLeft' | 'moves' | 'timeMs'>;

/** A band is split when it reaches twice this. */
const BAND_SIZE = 500;

/** The sort columns of each table, as in its index. The table by time holds only runs that cleared. */
const COLUMNS = {
  score: ['fewest_left', 'moves', 'time_ms', 'arrival'],
  time: ['fewest_left', 'time_ms', 'moves', 'arrival'],
} satisfies Record<Ordering, string[]>;

export const ORDERINGS = ['score', 'time'] as const;

export const buildSortKey = (row: string, ordering: Ordering, direction = ''): Prisma.Sql =>
  Prisma.raw(COLUMNS[ordering].map((column) => `${row}.${column} ${direction}`).join());

export const selectBands = ({ variant, day, ordering }: DailyTable): Prisma.Sql => Prisma.sql`
  SELECT * FROM daily_bands WHERE variant = ${variant} AND day = ${day} AND ordering = ${ordering}::ordering`;

/** For a query with a row named `band`: the table's results from that band on. */
export const selectResultsFromBand = (
  { variant, day, ordering }: DailyTable,
  columns: Prisma.Sql,
): Prisma.Sql => Prisma.sql`
  SELECT ${columns} FROM daily_entries AS entry
  WHERE variant = ${variant} AND day = ${day} AND listed AND (${buildSortKey('entry', ordering)}) >= (${buildSortKey('band', ordering)})
  ORDER BY ${buildSortKey('entry', ordering)}`;

/** For each key, the number of better results in the table. */
export async function countBetterResults(
  tx: Transaction,
  table: DailyTable,
  keys: readonly ResultKey[],
): Promise<number[]> {
  const buildKey = (row: string, direction?: string) => buildSortKey(row, table.ordering, direction);
  const collectField = (field: keyof ResultKey) => keys.map((mark) => mark[field]);
  const rows = await tx.$queryRaw<{ ahead: number }[]>`
    WITH bands AS NOT MATERIALIZED (${selectBands(table)})
    SELECT coalesce(
      (SELECT sum(size) FROM bands WHERE (${buildKey('bands')}) <= (${buildKey('mark')})) - (
        SELECT count(*)
        FROM (SELECT * FROM bands WHERE (${buildKey('bands')}) <= (${buildKey('mark')}) ORDER BY ${buildKey('bands', 'DESC')} LIMIT 1) AS band,
          LATERAL (${selectResultsFromBand(table, buildKey('entry'))} LIMIT band.size) AS result
        WHERE (${buildKey('result')}) > (${buildKey('mark')})
      ), 0)::int AS ahead
    FROM (
      SELECT *, 0 AS arrival
      FROM unnest(${collectField('fewestLeft')}::int[], ${collectField('moves')}::int[], ${collectField('timeMs')}::int[])
        WITH ORDINALITY AS given(fewest_left, moves, time_ms, position)
    ) AS mark
    ORDER BY position`;
  return rows.map(({ ahead }) => ahead);
}

/** Each table begins as one band, whose key sorts before any result. */
export async function createInitialBands(
  tx: Transaction,
  deal: Pick<DailyTable, 'variant' | 'day'>,
): Promise<void> {
  const start = { fewestLeft: -1, moves: 0, timeMs: 0, arrival: 0, size: 0 };
  await tx.dailyBand.createMany({ data: ORDERINGS.map((ordering) => ({ ...deal, ordering, ...start })) });
}

/** Call this for results that have just been listed or unlisted, at most one for each deal, with those deals locked. */
export async function updateBandSizes(tx: Transaction, gameIds: readonly string[]): Promise<void> {
  const containingBands = ORDERINGS.map(
    (ordering) => Prisma.sql`
      SELECT band.*, entry.listed FROM daily_entries AS entry, LATERAL (
        SELECT variant, day, ordering, arrival FROM daily_bands AS band
        WHERE variant = entry.variant AND day = entry.day AND ordering = ${ordering}::ordering
          AND (${buildSortKey('band', ordering)}) <= (${buildSortKey('entry', ordering)})
        ORDER BY ${buildSortKey('band', ordering, 'DESC')} LIMIT 1
      ) AS band
      WHERE game_id = ANY(${gameIds}::text[]) AND (${ordering === 'score'} OR entry.fewest_left = 0)`,
  );
  const changed = await tx.$queryRaw<(DailyTable & Pick<Prisma.DailyBandModel, 'size'>)[]>`
    WITH home AS MATERIALIZED (${Prisma.join(containingBands, ' UNION ALL ')})
    UPDATE daily_bands AS band SET size = size + CASE WHEN listed THEN 1 ELSE -1 END FROM home
    WHERE (band.variant, band.day, band.ordering, band.arrival) = (home.variant, home.day, home.ordering, home.arrival)
    RETURNING band.variant, band.day, band.ordering::text, size`;
  for (const band of changed) if (band.size >= 2 * BAND_SIZE) await splitBands(tx, band);
}

export async function splitBands(tx: Transaction, table: DailyTable): Promise<void> {
  const { variant, day, ordering } = table;
  await tx.$executeRaw`
    WITH large AS (${selectBands(table)} AND size >= ${2 * BAND_SIZE}), shrunk AS (
      UPDATE daily_bands SET size = ${BAND_SIZE}
      WHERE variant = ${variant} AND day = ${day} AND ordering = ${ordering}::ordering AND size >= ${2 * BAND_SIZE}
    )
    INSERT INTO daily_bands (variant, day, ordering, fewest_left, moves, time_ms, arrival, size)
    SELECT variant, day, ordering, cut.fewest_left, cut.moves, cut.time_ms, cut.arrival, least(${BAND_SIZE}, size - ahead)
    FROM large AS band, LATERAL (
      SELECT *, row_number() OVER (ORDER BY ${buildSortKey('result', ordering)}) - 1 AS ahead
      FROM (${selectResultsFromBand(table, buildSortKey('entry', ordering))} LIMIT band.size) AS result
    ) AS cut
    WHERE ahead > 0 AND ahead % ${BAND_SIZE} = 0`;
}
