// The largest data that the limits allow. Where nothing limits a size, it is that of a full league.
import type pg from 'pg';
import { appendMoves, EMPTY_LOG } from '../../apps/server/src/domain/games/model/encoding.ts';
import {
  MAX_FRIENDS,
  MAX_LEAGUE_MEMBERS,
  MAX_LEAGUES_PER_PLAYER,
  MAX_MOVES_PER_RUN,
  MAX_SEATS,
  MAX_SOLO_RESULTS,
} from '../../packages/core/src/protocol/index.ts';
import type { TimedMove } from '../../packages/core/src/rules/index.ts';
import { buildIdSql, getSeedId, NOW, seedDatabase } from '../history/seed.ts';

/** The first players form groups of MAX_SEATS, each with its own long races. */
export const GROUP_COUNT = 10;
export const FINISHED_RACES_PER_GROUP = 20;
/** The last open race of a group has a free seat. */
export const OPEN_RACES_PER_GROUP = 3;
/** All are player 0's. Ghost 0 has an attempt by every other league member. */
export const GHOST_COUNT = 600;
const MAX_SESSIONS = 50;

const RACES_PER_GROUP = FINISHED_RACES_PER_GROUP + OPEN_RACES_PER_GROUP;

/** Legal on any deck of `pyramid`. With no undo, it keeps the largest undo stack. */
export const LONG_LINE: readonly TimedMove[] = Array.from({ length: MAX_MOVES_PER_RUN }, (_, index) => ({
  move: index % 25 === 24 ? 'reset' : 'draw',
  atMs: 30 * index + Math.floor(30 * Math.random()),
}));

/** The finished races of a group come first. */
export const getLongRaceId = (groupIndex: number, raceIndex: number): string =>
  getSeedId('long', (groupIndex % GROUP_COUNT) * RACES_PER_GROUP + raceIndex);

const LONG_RACES_SQL = `
  CREATE TEMP TABLE long_races AS
    SELECT ${buildIdSql('long', 'n')} AS id, n / ${RACES_PER_GROUP} * ${MAX_SEATS} AS first_player, deck, deck_start,
      n % ${RACES_PER_GROUP} < ${FINISHED_RACES_PER_GROUP} AS is_over,
      ${MAX_SEATS} - (n % ${RACES_PER_GROUP} = ${RACES_PER_GROUP - 1})::int AS run_count
    FROM generate_series(0, ${GROUP_COUNT * RACES_PER_GROUP - 1}) n JOIN deals ON deal = n % 50;
  INSERT INTO games (id, rules, deck, phase, version, starts_at, ends_at)
    SELECT id, 'pyramid', deck, CASE WHEN is_over THEN 'over' ELSE 'playing' END::phase, 6, ${NOW} - interval '3 minutes',
      ${NOW} + (NOT is_over)::int * interval '57 minutes'
    FROM long_races;
  INSERT INTO deadlines (game_id, due_at) SELECT id, ends_at FROM games WHERE phase = 'playing';
  INSERT INTO races (game_id, host_id, seats, time_limit_s, private, deal, round, rated, removed, queued, listed_at)
    SELECT id, ${buildIdSql('player', 'first_player')}, ${MAX_SEATS}, 3600, false, 'any', 1, false, '{}', '{}',
      CASE WHEN is_over THEN ${NOW} END
    FROM long_races;
  INSERT INTO runs (game_id, player_id, log, seq, game_version, seat, deck_start, listed_at, "end", place, wins)
    SELECT id, ${buildIdSql('player', '(first_player + seat)')}, log, ${MAX_MOVES_PER_RUN}, 6, seat, deck_start,
      CASE WHEN is_over THEN ${NOW} END, CASE WHEN is_over THEN 'finished'::run_end END, CASE WHEN is_over THEN 1 END, 0
    FROM long_races, long_log, generate_series(0, run_count - 1) seat;
  UPDATE runs SET log = long_log.log, seq = ${MAX_MOVES_PER_RUN} FROM long_log
    WHERE game_id IN (SELECT ${buildIdSql('daily', 'n')} FROM generate_series(0, ${GROUP_COUNT * MAX_SEATS - 1}) n);`;

const LEAGUES_SQL = `
  DELETE FROM league_members;
  DELETE FROM leagues;
  INSERT INTO leagues (id, name, owner_id, invite_token, created_at)
    SELECT 'league' || n, 'League', ${buildIdSql('player', '0')}, 'token' || n, ${NOW} - interval '1 year'
    FROM generate_series(0, ${MAX_LEAGUES_PER_PLAYER - 1}) n;
  INSERT INTO league_members (league_id, player_id, joined_at)
    SELECT id, ${buildIdSql('player', 'n')}, created_at FROM leagues, generate_series(0, ${MAX_LEAGUE_MEMBERS - 1}) n;`;

/** Each deck is rotated, so that no two ghosts and no race share one. */
const GHOSTS_SQL = `
  INSERT INTO challenges (id, player_id, source, rules, deck, log, fewest_left, moves, time_ms, device_timed, created_at)
    SELECT 'ghost' || n, ${buildIdSql('player', '0')}, n::text, 'pyramid',
      substr(deck, n / 50 + 2) || substr(deck, 1, n / 50 + 1), long_log.log, 28, 0, 0, true,
      ${NOW} - n * interval '1 minute'
    FROM long_log, generate_series(0, ${GHOST_COUNT - 1}) n JOIN deals ON deal = n % 50;
  INSERT INTO attempts (challenge_id, player_id, game_id, first_sight, ranked, fewest_left, moves, time_ms)
    SELECT 'ghost0', ${buildIdSql('player', 'n')}, ${buildIdSql('duel', 'n')}, true, true, n % 28, 50, n * 100
    FROM generate_series(1, ${MAX_LEAGUE_MEMBERS - 1}) n;`;

const SESSIONS_SQL = `
  INSERT INTO sessions (secret_hash, player_id, created_at, seen_at)
    SELECT sha256((n || ' ' || device)::bytea), ${buildIdSql('player', 'n')}, ${NOW}, ${NOW} - interval '1 day'
    FROM generate_series(0, ${GROUP_COUNT * MAX_SEATS - 1}) n, generate_series(2, ${MAX_SESSIONS}) device;`;

const SOLO_RESULTS_SQL = `
  INSERT INTO solo_results (player_id, id, revision, at, rules, won, hinted, moves, time_ms)
    SELECT ${buildIdSql('player', '0')}, 'solo' || n, n, n, 'pyramid', true, false, 50, 90000
    FROM generate_series(1, ${MAX_SOLO_RESULTS}) n;`;

/** Player 0 is one below the limit of friends. Each has played today's daily. */
const FRIENDS_SQL = `
  INSERT INTO friendships (player_id, friend_id, accepted, created_at)
    SELECT ${buildIdSql('player', '(n * side)')}, ${buildIdSql('player', '(n * (1 - side))')}, true, ${NOW}
    FROM generate_series(1, ${MAX_FRIENDS - 1}) n, generate_series(0, 1) side;`;

async function addLargestRows(client: pg.ClientBase): Promise<void> {
  await client.query('CREATE TEMP TABLE long_log (log bytea)');
  await client.query('INSERT INTO long_log VALUES ($1)', [appendMoves(EMPTY_LOG, LONG_LINE)]);
  await client.query(
    LONG_RACES_SQL + LEAGUES_SQL + GHOSTS_SQL + SESSIONS_SQL + SOLO_RESULTS_SQL + FRIENDS_SQL,
  );
}

/** Every league member has played each daily since the start of last month. */
export const seedLargestData = (environment: NodeJS.ProcessEnv): Promise<void> =>
  seedDatabase(
    environment,
    {
      players: 2000,
      duels: 10_000,
      days: 31 + new Date().getUTCDate(),
      dailiesPerDay: MAX_LEAGUE_MEMBERS,
      withLogs: true,
    },
    addLargestRows,
  );
