import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../src/platform/db/database.ts';
import { readSettings } from '../src/platform/config/settings.ts';
import { runCli, ServerProcess } from './support/command.ts';
import { withStorage } from './support/fixtures.ts';
import { installation } from './support/server.ts';
import { matchCliError } from './support/storage.ts';

test('no acknowledged move is lost on SIGKILL, and SIGTERM exits with status 0', () =>
  withStorage(async (storage) => {
    const server = await ServerProcess.start(storage);
    expect(server.startupOutput).toMatch(/is at http:\/\/localhost:\d+\n.*HOST=0\.0\.0\.0/);
    const ada = await server.createPlayer();
    const { id } = await ada.post('/api/daily/pyramid/start');

    let acknowledged = 0;
    const playUntilFailure = async () => {
      while ((await ada.sendMove(id, acknowledged + 1, acknowledged % 2 ? 'undo' : 'draw')).ok)
        acknowledged += 1;
    };
    const moveLoop = playUntilFailure().catch(() => null);
    await vi.waitFor(() => expect(acknowledged).toBeGreaterThan(30), 10_000);
    await server.kill('SIGKILL');
    await moveLoop;

    await server.spawnProcess();
    const { moves } = (await ada.getGame(id)).runs[0];
    expect([acknowledged, acknowledged + 1]).toContain(moves.length);
    expect(await ada.sendMove(id, moves.length + 1, 'draw')).toMatchObject({ ok: true });
    expect(await server.kill('SIGTERM')).toBe(0);
  }));

test('on SIGTERM every stored move is acknowledged, and an idle connection does not delay exit', () =>
  withStorage(async (storage) => {
    const server = await ServerProcess.start(storage);
    const ada = await server.createPlayer();
    const { id } = await ada.post('/api/daily/pyramid/start');
    await once(
      connect(Number(server.environment.PORT), '127.0.0.1').on('error', () => null),
      'connect',
    );
    // A long-polling client between two polls must not delay exit either.
    const polling = '/socket.io/?EIO=4&transport=polling';
    const session = `${polling}&sid=${JSON.parse((await ada.get(polling)).slice(1)).sid}`;
    await ada.request('POST', session, '40', { 'content-type': 'text/plain' });
    expect(await ada.get(session)).toMatch(/^40/);

    const pendingAcks = Array.from({ length: 400 }, (_, index) =>
      ada.sendMove(id, index + 1, index % 2 ? 'undo' : 'draw').catch(() => ({})),
    );
    await pendingAcks[0];
    expect(await server.kill('SIGTERM')).toBe(0);
    const acknowledged = (await Promise.all(pendingAcks)).filter((ack) => ack.ok);

    await server.spawnProcess();
    expect((await ada.getGame(id)).runs[0].moves).toHaveLength(acknowledged.length);
    await server.kill('SIGTERM');
  }));

test('a port in use fails with a one-line error', async () => {
  const portHolder = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void portHolder.close());
  await once(portHolder, 'listening');
  const PORT = String(portHolder.address().port);
  expect(await runCli(['serve'], { environment: { PORT } })).toEqual(
    matchCliError(`Port ${PORT} is already in use`),
  );
});

test('an invalid setting fails with a one-line error', async () => {
  expect(await runCli(['serve'], { environment: { PORT: 'eighty' } })).toEqual(
    matchCliError('PORT must be a whole number'),
  );
});

test('an unreachable database fails with a one-line error that omits its password', async () => {
  const closingServer = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onTestFinished(() => void closingServer.close());
  await once(closingServer, 'listening');
  const environment = {
    PORT: '0',
    DATABASE_URL: `postgresql://ada:hunter2@127.0.0.1:${closingServer.address().port}/games`,
  };
  const result = await runCli(['serve'], { environment });
  expect(result).toEqual(matchCliError('Cannot use the database at DATABASE_URL: \\w'));
  expect(result.stderr).not.toContain('hunter2');
});

test('a database from a newer version is rejected', () =>
  withStorage(async (storage) => {
    const db = await openDatabase(readSettings(storage), installation);
    await db.pool.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', 'future')`,
    );
    await db.close();
    expect(await runCli(['serve'], { environment: { ...storage, PORT: '0' } })).toEqual(
      matchCliError('.*a newer version'),
    );
  }));

test('an older Node fails with a one-line error', async () => {
  const overrideVersion = "Object.defineProperty(process.versions,'node',{value:'22.22.0'})";
  const environment = { NODE_OPTIONS: `--import=data:text/javascript,${overrideVersion}` };
  expect(await runCli(['serve'], { environment })).toEqual({
    status: 1,
    stdout: '',
    stderr:
      'Pyramid Race needs Node 26 or later, but this is Node 22.22.0. Get it from https://nodejs.org.\n',
  });
});
