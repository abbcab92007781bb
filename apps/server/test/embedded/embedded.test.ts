import fs from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { protocol } from '@electric-sql/pglite';
import { expect, test, vi } from 'vitest';
import { openDatabase } from '../../src/platform/db/database.ts';
import { openDurablePglite } from '../../src/platform/embedded-db/durable-pglite.ts';
import { executeProtocolMessages } from '../../src/platform/embedded-db/wire-protocol.ts';
import { listenOnOperatorSocket, connectToOperatorSocket } from '../../src/platform/ipc/operator-socket.ts';
import { readSettings } from '../../src/platform/config/settings.ts';
import { runCli, ServerProcess } from '../support/command.ts';
import { withStorage } from '../support/fixtures.ts';
import { installation } from '../support/server.ts';
import { matchCliError, createTempDirectory } from '../support/storage.ts';

test('every commit syncs the write-ahead log to disk', () =>
  withStorage(async ({ DATA_DIR }) => {
    const directory = join(DATA_DIR, 'pglite');
    const pglite = await openDurablePglite(directory);
    await pglite.exec('CREATE TABLE notes (n int)');

    const syncedInodes = [];
    const fsync = vi
      .spyOn(fs, 'fsyncSync')
      .mockImplementation((file) => void syncedInodes.push(fs.fstatSync(file).ino));
    for (const n of [1, 2, 3]) await pglite.exec(`INSERT INTO notes VALUES (${n})`);
    fsync.mockRestore();
    await pglite.close();

    const walInodes = fs
      .readdirSync(join(directory, 'pg_wal'))
      .map((name) => fs.statSync(join(directory, 'pg_wal', name)).ino);
    expect(syncedInodes.filter((inode) => walInodes.includes(inode))).toHaveLength(3);
  }));

test('result rows are not retained in memory', () =>
  withStorage(async ({ DATA_DIR }) => {
    setFlagsFromString('--expose-gc');
    const collectGarbage = runInNewContext('gc');
    const measureHeapBytes = () => (collectGarbage(), process.memoryUsage().heapUsed);
    const pglite = await openDurablePglite(join(DATA_DIR, 'pglite'));
    const megabyteQuery = protocol.serialize.query(`SELECT repeat('x', 1000) FROM generate_series(1, 1000)`);

    const before = measureHeapBytes();
    for (let count = 0; count < 30; count += 1)
      expect(executeProtocolMessages(pglite, megabyteQuery).length).toBeGreaterThan(1e6);
    expect(measureHeapBytes() - before).toBeLessThan(10e6);
    await pglite.close();
  }));

test('a second server on the same data directory fails with a one-line error', () =>
  withStorage(async (storage) => {
    const first = await openDatabase(readSettings(storage), installation);
    expect(await runCli(['serve'], { environment: { ...storage, PORT: '0' } })).toEqual(
      matchCliError('Another Pyramid Race is using'),
    );
    await first.close();
  }));

test('the operator socket is private to its owner and works with a long path', async () => {
  const dataDir = join(await createTempDirectory(), 'long'.repeat(40));
  fs.mkdirSync(join(dataDir, 'pyramid-operator'), { recursive: true });
  fs.writeFileSync(join(dataDir, 'pyramid-operator/notes'), 'Not ours to delete.');
  expect(await connectToOperatorSocket(dataDir)).toBeUndefined();
  const closeSocket = await listenOnOperatorSocket(dataDir, async ({ args }) => args);
  const getFileMode = (path) => fs.statSync(join(dataDir, path)).mode & 0o777;
  expect([getFileMode('pyramid-operator'), getFileMode('pyramid-operator/socket')]).toEqual([0o700, 0o600]);

  const call = await connectToOperatorSocket(dataDir);
  expect(await call.sendRequest({ task: 'echo', args: ['two\nlines\u2028'] })).toEqual(['two\nlines\u2028']);
  await closeSocket();
  await expect(call.sendRequest({ task: 'echo', args: [] })).rejects.toThrow('The server stopped');
  expect(fs.readdirSync(join(dataDir, 'pyramid-operator'))).toEqual(['notes']);
});

test('a suspended server keeps its directory lock even if the lock file is stale', () =>
  withStorage(async (storage) => {
    const server = await ServerProcess.start(storage);
    server.child.kill('SIGSTOP');
    fs.utimesSync(join(storage.DATA_DIR, 'lock'), 0, 0);
    await expect(openDatabase(readSettings(storage), installation)).rejects.toThrow(
      'Another Pyramid Race is using',
    );
    await server.kill('SIGKILL');
    await (await openDatabase(readSettings(storage), installation)).close();
  }));

test('destroying a connection rolls back its open transaction', () =>
  withStorage(async (storage) => {
    const db = await openDatabase(readSettings(storage), installation);
    const client = await db.pool.connect();
    await client.query(`BEGIN; INSERT INTO players (id, name, created_at) VALUES ('a', 'Ada', now())`);
    client.release(true);
    expect(await db.prisma.player.count()).toBe(0);
    await db.close();
  }));
