// Seeds a database with a game history in SQL, because playing a million runs would take hours.
import { hash } from 'node:crypto';
import type pg from 'pg';
import { ORDERINGS, splitBands } from '../../apps/server/src/features/daily/band-queries.ts';
import { readSettings } from '../../apps/server/src/platform/config/settings.ts';
import { connectDatabase } from '../../apps/server/src/platform/db/connection.ts';
import { openDatabase } from '../../apps/server/src/platform/db/database.ts';
import {
  appendMoves,
  getDeckPrefix,
  EMPTY_LOG,
  encodeDeck,
} from '../../apps/server/src/domain/games/model/encoding.ts';
import { resolveInstallation } from '../../apps/server/src/platform/config/installation.ts';
import { repositoryRoot } from '../../tests/chaos/infrastructure/pyramid.ts';
import { createRandomDeal } from '../load/deals.ts';

export interface SeedConfig {
  readonly players: number;
  readonly duels: number;
  /** The number of consecutive days, ending today. */
  readonly days: number;
  readonly dailiesPerDay: number;
  /** If false, daily results have no move logs, which leaderboards do not read. */
  readonly withLogs: boolean;
}

const DEALS = 50;

/** `playerIndex` is 0-based. */
export const getPlayerCookie = (playerIndex: number): string => `pyramid_session=secret${playerIndex}`;
export const getSeedId = (kind: string, n: number): string => hash('md5', `${kind}${n}`).slice(0, 12);

export const buildIdSql = (kind: string, n: string): string => `left(md5('${kind}' || ${n}), 12)`;
export const NOW = `(now() AT TIME ZONE 'UTC')`;

const buildPlayersSql = ({ players }: SeedConfig): string => `
  INSERT INTO players (id, name, created_at)
    SELECT ${buildIdSql('player', 'n')}, 'Player ' || n, ${NOW} FROM generate_series(0, ${players - 1}) n;
  INSERT INTO sessions (secret_hash, player_id, created_at, seen_at)
    SELECT sha256(('secret' || n)::bytea), ${buildIdSql('player', 'n')}, ${NOW}, ${NOW} FROM generate_series(0, least(${players}, 100000) - 1) n;`;

/** The distribution is skewed: player 0 has about 2% of all duels. A third of the duels are rated. */
const buildDuelsSql = ({ players, duels }: SeedConfig): string => `
  INSERT INTO names (player_id, chosen, text, skeleton, tag) SELECT id, false, name, id, 0 FROM players;
  CREATE TEMP TABLE duels AS
    SELECT n, ${buildIdSql('duel', 'n')} AS id, ${NOW} - (${duels} - n) * interval '1 minute' AS at, n % 3 = 0 AS rated,
      floor(random() ^ 3 * ${players})::int AS winner, 1 + floor(random() * ${players - 1})::int AS apart
    FROM generate_series(0, ${duels - 1}) n;
  INSERT INTO games (id, rules, deck, phase, version, starts_at, ends_at)
    SELECT id, 'pyramid', deck, 'over', 6, at - interval '3 minutes', at FROM duels JOIN deals ON deal = n % ${DEALS};
  INSERT INTO races (game_id, host_id, seats, time_limit_s, private, deal, round, rated, removed, queued, listed_at)
    SELECT id, ${buildIdSql('player', 'winner')}, 2, 300, false, 'winnable', 1, rated, '{}', '{}', at FROM duels;
  INSERT INTO runs (game_id, player_id, log, seq, game_version, seat, deck_start, listed_at, "end", place, wins, rating, rating_change)
    SELECT id, ${buildIdSql('player', `(winner + seat * apart) % ${players}`)}, substr(log, 1, length(log) - 50 * seat), length(log) / 5 - 10 * seat, 6,
      seat, deck_start, at, (ARRAY['cleared', 'decided'])[seat + 1]::run_end, seat + 1, 1 - seat,
      CASE WHEN rated THEN 1400 + n % 200 END, CASE WHEN rated THEN 9 - 18 * seat END
    FROM duels JOIN deals ON deal = n % ${DEALS}, generate_series(0, 1) seat;
  INSERT INTO ratings (player_id, variant, mu, sigma, games)
    SELECT player_id, 'pyramid', 25, 3, count(*) FROM runs WHERE rating IS NOT NULL GROUP BY 1;
  INSERT INTO leagues (id, name, owner_id, invite_token, created_at)
    VALUES ('league', 'League', ${buildIdSql('player', '0')}, 'token', ${NOW} - interval '1 year');
  INSERT INTO league_members (league_id, player_id, joined_at)
    SELECT 'league', ${buildIdSql('player', 'n')}, ${NOW} - interval '1 year' FROM generate_series(0, least(${players}, 900) - 1) n;`;

/** The first `dailiesPerDay` players play every day. Two thirds clear, and 5% resign without a move and tie. */
const buildDailiesSql = ({ days, dailiesPerDay, withLogs }: SeedConfig): string => `
  CREATE TEMP TABLE results AS
    SELECT ${buildIdSql('daily', `ago * ${dailiesPerDay} + n`)} AS id, n, ago, to_char(${NOW} - ago * interval '1 day', 'YYYY-MM-DD') AS day,
      ${NOW} - ago * interval '1 day' AS at, random() AS luck
    FROM generate_series(0, ${days - 1}) ago, generate_series(0, ${dailiesPerDay - 1}) n ORDER BY ago DESC, n;
  INSERT INTO daily_deals (variant, day, deck, par, results)
    SELECT 'pyramid', day, deck, 45, ${dailiesPerDay} FROM results JOIN deals ON deal = ago % ${DEALS} WHERE n = 0;
  INSERT INTO games (id, rules, deck, phase, version, starts_at, ends_at)
    SELECT id, 'pyramid', deck, 'over', 2, at - interval '3 minutes', at FROM results JOIN deals ON deal = ago % ${DEALS};
  INSERT INTO runs (game_id, player_id, log, seq, game_version, seat, deck_start, "end", place, wins)
    SELECT id, ${buildIdSql('player', 'n')}, log, length(log) / 5, 2, 0, deck_start, 'cleared', 1, 0
    FROM results JOIN deals ON deal = ago % ${DEALS} WHERE ${withLogs};
  INSERT INTO daily_entries (player_id, day, variant, game_id, fewest_left, moves, undos, time_ms, arrival, listed)
    SELECT ${buildIdSql('player', 'n')}, day, 'pyramid', id, CASE WHEN luck < 0.05 THEN 28 ELSE greatest(0, (luck - 0.7) * 80) END,
      (luck >= 0.05)::int * (45 + random() * random() * 80), 0, (luck >= 0.05)::int * (40000 + random() * random() * 800000), n + 1, true
    FROM results;
  INSERT INTO daily_bands (variant, day, ordering, fewest_left, moves, time_ms, arrival, size)
    SELECT variant, day, ordering, -1, 0, 0, 0, count(*) FILTER (WHERE ordering = 'score' OR fewest_left = 0)
    FROM daily_entries, unnest(enum_range(NULL::ordering)) ordering GROUP BY 1, 2, 3;`;

/** `addRows` may use the temporary table `deals`. */
export async function seedDatabase(
  environment: NodeJS.ProcessEnv,
  seedConfig: SeedConfig,
  addRows?: (client: pg.ClientBase) => Promise<unknown>,
): Promise<void> {
  const [settings, installation] = [readSettings(environment), resolveInstallation(repositoryRoot)];
  await (await openDatabase(settings, installation)).close();
  // This connection has no query timeout.
  const connection = await connectDatabase(settings, installation);
  const client = await connection.pool.connect();
  // The rows are consistent by construction, so foreign key checks are disabled.
  await client.query(
    `SET session_replication_role = replica; CREATE TEMP TABLE deals (deal int, deck bytea, deck_start int, log bytea)`,
  );
  for (let index = 0; index < DEALS; index += 1) {
    const { deck, line } = createRandomDeal();
    const log = appendMoves(
      EMPTY_LOG,
      line.map((move, moveIndex) => ({ move, atMs: 2000 * moveIndex })),
    );
    const stored = encodeDeck(deck);
    await client.query('INSERT INTO deals VALUES ($1, $2, $3, $4)', [
      index,
      stored,
      getDeckPrefix(stored),
      log,
    ]);
  }
  await client.query(
    buildPlayersSql(seedConfig) +
      (seedConfig.duels > 0 ? buildDuelsSql(seedConfig) : '') +
      buildDailiesSql(seedConfig),
  );
  await addRows?.(client);
  // Substitutes for the autovacuum runs of a database that grew gradually.
  await client.query('VACUUM ANALYZE');
  client.release();
  await connection.close();

  const db = await openDatabase(settings, installation);
  for (const { variant, day } of await db.prisma.dailyDeal.findMany())
    for (const ordering of ORDERINGS) await splitBands(db.prisma, { variant, day, ordering });
  await db.pool.query('VACUUM ANALYZE daily_bands');
  await db.pool.query('CHECKPOINT');
  await db.close();
}
