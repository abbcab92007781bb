// Cases of 0.1.0's rematch chains that its fixture lacks. releases.test.ts covers the fixture.
import { PGlite } from '@electric-sql/pglite';
import { expect, test } from 'vitest';
import { readMigrations } from '../src/platform/db/migrations.ts';
import { installation } from './support/server.ts';

/** `places` maps each seated player to their place. A round with no places is a lobby, cancelled if it has `ageDays`. */
const ROUNDS = [
  { id: 'a1', next: 'a2', host: 'ada', ageDays: 40, places: { ada: 1, ben: 2, cy: 3 } },
  { id: 'a2', next: 'a3', host: 'ada', ageDays: 3, places: { ben: 1, cy: 1 } },
  { id: 'a3', next: 'a4', host: 'ada', ageDays: 2, places: { ben: 2, ada: 1 } },
  { id: 'a4', host: 'ben', code: 'BCDFGH', places: { ben: null, ada: null } },
  { id: 'b1', next: 'b2', host: 'deleted', ageDays: 2, places: { deleted: 2, cy: 1 } },
  { id: 'b2', host: 'cy', ageDays: 1, places: { cy: null } },
  { id: 'c1', host: 'ben', ageDays: 29, places: { ben: 1, cy: 2 } },
  { id: 'idle', host: 'ada', ageDays: 31, places: { ada: 1, ben: 2 } },
  { id: 'rated', host: 'ada', ageDays: 1, rated: true, places: { ada: 1, ben: 2 } },
  { id: 'cancelled', host: 'ada', ageDays: 1, places: { ada: null } },
];

async function insertRound(db, { id, next, host, code, ageDays, rated = false, places }) {
  const endsAt = new Date(Date.now() - (ageDays ?? -0.5) * 86_400_000).toISOString();
  const isPlayed = Object.values(places).some(Boolean);
  const phase = ageDays ? 'over' : 'waiting';
  await db.query(
    `INSERT INTO games (id, rules, deck, phase, version, starts_at, ends_at) VALUES ($1, 'giza', '', $2, 1, $3::text::timestamp, $4::text::timestamp)`,
    [id, phase, isPlayed ? endsAt : null, endsAt],
  );
  await db.query(
    `INSERT INTO races (game_id, host_id, seats, time_limit_s, private, deal, code, round, rematch_id, rated, removed, queued, abandoned_at)
     VALUES ($1, $2, 3, 300, false, 'winnable', $3, $4, $5, $6, '{}', '{}', $7::text::timestamp)`,
    [id, host, code, Number(id[1]) || 1, next, rated, ageDays && !isPlayed ? endsAt : null],
  );
  if (!ageDays) await db.query('INSERT INTO deadlines VALUES ($1, now())', [id]);
  for (const [seat, [playerId, place]] of Object.entries(places).entries())
    await db.query(
      `INSERT INTO runs (game_id, player_id, log, seq, game_version, seat, deck_start, place, wins) VALUES ($1, $2, '', 0, 1, $3, 0, $4, 0)`,
      [id, playerId, seat, place],
    );
}

test('recent chains of rematches become rooms, with their code, host and true score', async () => {
  await using db = await PGlite.create();
  const getRows = async (sql) => (await db.query(sql, [], { rowMode: 'array' })).rows;
  const migrations = await readMigrations(installation.migrations);
  const roomsIndex = migrations.findIndex(({ name }) => name.endsWith('_rooms'));
  for (const { sql } of migrations.slice(0, roomsIndex)) await db.exec(sql);
  await db.exec(
    `INSERT INTO players (id, name, created_at) SELECT id, id, now() FROM unnest('{ada,ben,cy,deleted}'::text[]) AS id`,
  );
  for (const round of ROUNDS) await insertRound(db, round);
  await db.exec(`UPDATE players SET deleted = true WHERE id = 'deleted'`);
  await db.exec(migrations[roomsIndex].sql);

  const newCode = expect.stringMatching(/^[BCDFGHJ-NP-TVWXZ]{6}$/);
  expect(await getRows('SELECT id, host_id, code FROM rooms ORDER BY id')).toEqual([
    ['a1', 'ada', 'BCDFGH'],
    ['b1', 'cy', newCode],
    ['c1', 'ben', newCode],
  ]);
  expect(
    await getRows(`SELECT player_id, wins FROM room_members WHERE room_id = 'a1' ORDER BY joined_at`),
  ).toEqual([
    ['ada', 2],
    ['ben', 0],
    ['cy', 0],
  ]);
  expect(
    await getRows(
      `SELECT room_id, host_id, wins FROM races JOIN runs USING (game_id) WHERE game_id = 'a4' AND player_id = 'ada'`,
    ),
  ).toEqual([['a1', 'ada', 2]]);
  expect(await getRows(`SELECT game_id FROM races WHERE rematch_id IS NOT NULL ORDER BY 1`)).toEqual([
    ['a1'],
    ['a2'],
    ['a3'],
  ]);
  expect(await getRows('SELECT game_id FROM races WHERE room_id IS NULL ORDER BY 1')).toEqual([
    ['cancelled'],
    ['idle'],
    ['rated'],
  ]);
});
