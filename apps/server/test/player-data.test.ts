import { expect, vi } from 'vitest';
import { test } from './support/fixtures.ts';
import { pluckField, startDaily } from './support/games.ts';
import { playRatedRace } from './support/races.ts';
import { HOUR } from './support/server.ts';

/** Every column that refers to a player, from the database's own catalog. */
async function listPlayerColumns({ db }) {
  const { rows } = await db.pool.query(`
    SELECT relname AS table, attname AS column,
      EXISTS (SELECT FROM pg_trigger WHERE tgrelid = c.oid AND tgname = 'reject_deleted_players') AS guarded
    FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
    WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND (attname = 'player_id' OR EXISTS (
      SELECT FROM pg_constraint WHERE conrelid = c.oid AND confrelid = 'players'::regclass AND conkey = ARRAY[attnum]
    ))`);
  return rows;
}

async function listTablesWithRows(server, playerId) {
  const tables = [];
  for (const { table, column } of await listPlayerColumns(server))
    if ((await server.db.pool.query(`SELECT FROM ${table} WHERE ${column} = $1`, [playerId])).rowCount > 0)
      tables.push(table);
  return tables;
}

const deleteAccount = (player) => player.request('POST', '/api/account/delete', { playerId: player.id });

test('every table that refers to a player is in a PlayerDataHandler', async ({ server }) => {
  const handledTables = server.app.features.flatMap(({ playerData }) => playerData?.tables ?? []);
  const tables = pluckField(await listPlayerColumns(server), 'table');
  expect(tables).toContain('runs');
  expect(tables.filter((table) => !handledTables.includes(table))).toEqual([]);
});

test('every table that refers to a player rejects rows of a deleted player', async ({ server }) => {
  const unguarded = (await listPlayerColumns(server)).filter(({ guarded }) => !guarded);
  // A league is inserted in one transaction with its owner's row in league_members.
  expect(pluckField(unguarded, 'table')).toEqual(['leagues']);
});

test.for([0, 1, 2, 3, 4, 5])(
  'a deletion sent as request %i of a player’s concurrent requests causes no 500 and leaves only past races',
  async (deletionIndex, { server }) => {
    const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
    const raceId = await playRatedRace(server, [ada, ben]);
    const challenge = await ben.postAction(raceId, 'challenge');
    const requests = [
      ['/api/daily/pyramid/start', {}],
      ['/api/races', { rules: 'pyramid' }],
      ['/api/leagues', { name: 'Office' }],
      ['/api/seeks', { variant: 'giza' }],
      [`/api/challenges/${challenge.id}/start`, {}],
      [`/api/games/${raceId}/challenge`, {}],
    ].map(
      ([path, body]) =>
        (tab) =>
          tab.request('POST', path, body),
    );
    const responses = await Promise.all(
      requests.toSpliced(deletionIndex, 0, deleteAccount).map((send) => send(server.openTab(ada))),
    );

    expect(responses[deletionIndex].status).toBeLessThan(300);
    expect(responses.filter(({ status }) => status >= 300 && status !== 401)).toEqual([]);
    expect(await listTablesWithRows(server, ada.id)).toEqual(['runs']);
    const runs = await server.db.prisma.run.findMany({ where: { playerId: ada.id } });
    expect(pluckField(runs, 'gameId')).toEqual([raceId]);
  },
);

test('a request that was authenticated before the deletion gets 401 and stores nothing', async ({
  server,
}) => {
  const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
  await playRatedRace(server, [ada, ben]);
  const { solverPool } = server.app.services;
  vi.spyOn(solverPool, 'takeWinnableDeck').mockImplementationOnce(async (...args) => {
    await deleteAccount(server.openTab(ada));
    return solverPool.takeWinnableDeck(...args);
  });

  await expect(ada.post('/api/races', { rules: 'pyramid' })).rejects.toThrow('401');
  expect(await listTablesWithRows(server, ada.id)).toEqual(['runs']);
  expect(await server.db.prisma.run.count({ where: { playerId: ada.id } })).toBe(1);
});

test('a deletion that fails after its mark is completed by a later job', async ({ server }) => {
  const ada = await server.createPlayer();
  await startDaily(server, ada);
  const handler = server.app.features.find(({ playerData }) => playerData?.tables.includes('daily_entries'));
  vi.spyOn(handler.playerData, 'deleteData').mockRejectedValueOnce(new Error('Injected failure.'));
  await deleteAccount(ada);
  expect((await ada.get('/api/me')).player).toBeNull();
  expect(await listTablesWithRows(server, ada.id)).toContain('daily_entries');

  await server.advanceClock(HOUR);
  expect(await listTablesWithRows(server, ada.id)).toEqual([]);
  expect(await server.db.prisma.player.count({ where: { id: ada.id } })).toBe(0);
});
