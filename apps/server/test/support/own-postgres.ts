// For tests that change roles, TLS or limits, which they must not do on the shared server at TEST_DATABASE_URL.
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { expect, onTestFinished } from 'vitest';
import { startRace } from './games.ts';
import { TestServer } from './server.ts';

export async function runSql(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** Creates a role and a database of the same name that it owns. `adminUrl` is a superuser's URL of that database. */
export async function createOwnedDatabase({ port }, roleOptions = '') {
  const name = `club_${randomUUID().slice(0, 8)}`;
  const adminOrigin = `postgresql://postgres@127.0.0.1:${port}`;
  await runSql(adminOrigin, `CREATE ROLE ${name} LOGIN ${roleOptions}`);
  await runSql(adminOrigin, `CREATE DATABASE ${name} OWNER ${name}`);
  return { name, url: `postgresql://${name}@127.0.0.1:${port}/${name}`, adminUrl: `${adminOrigin}/${name}` };
}

/** Starts a server that closes when the test ends. */
export async function startServer(DATABASE_URL, environment = {}, clock?) {
  const server = await TestServer.start({ DATABASE_URL, LOG_LEVEL: 'silent', ...environment }, clock);
  onTestFinished(() => server.close());
  return server;
}

/** Plays a race to its end, and checks it after a restart has emptied the cache. */
export async function expectRaceStored(server) {
  const { id, line, players } = await startRace(server);
  await players[0].playMoves(id, line);
  const game = await players[0].getGame(id);
  expect(game).toMatchObject({ phase: 'over', runs: [{ moves: line, place: 1 }, { place: 2 }] });
  await server.restart();
  expect(await players[0].getGame(id)).toEqual(game);
  return { id, game, players };
}
