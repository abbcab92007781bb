// These tests exhaust real resources of a server process, with Linux's `prlimit` and `unshare`.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runCli, ServerProcess } from '../support/command.ts';
import { withStorage } from '../support/fixtures.ts';
import { createTempDirectory, matchCliError } from '../support/storage.ts';

const canRun = (command, ...args) => spawnSync(command, args).status === 0;
const USER_NAMESPACE = ['--user', '--map-root-user', '--mount'];

const setSoftLimit = (server, resource, value) =>
  execFileSync('prlimit', [`--pid=${server.child.pid}`, `--${resource}=${value}:`]);

/** Mounts a tmpfs in a namespace of its own, which needs no privileges, and returns a path that reaches it. */
async function mountSmallDisk(sizeMegabytes) {
  const directory = await createTempDirectory();
  const script = `mount -t tmpfs -o size=${sizeMegabytes}m tmpfs "$0" && echo mounted && exec cat`;
  const holder = spawn('unshare', [...USER_NAMESPACE, 'sh', '-c', script, directory]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  return `/proc/${holder.pid}/root${directory}`;
}

async function startDailyRun(server) {
  const player = await server.createPlayer();
  const { id } = await player.post('/api/daily/pyramid/start');
  const run = {
    acknowledgedCount: 0,
    /** Resolves to "ok" or the error's code. */
    async sendNextMove() {
      const seq = run.acknowledgedCount + 1;
      const ack = await player.sendMove(id, seq, seq % 2 ? 'draw' : 'undo');
      if (ack.ok) run.acknowledgedCount = seq;
      return ack.ok ? 'ok' : ack.code;
    },
    getGameStatus: async () => (await player.request('GET', `/api/games/${id}`)).status,
    getHealthStatus: async () => (await player.request('GET', '/healthz')).status,
    getStoredCount: async () => (await player.getGame(id)).runs[0].moves.length,
  };
  expect(await run.sendNextMove()).toBe('ok');
  return run;
}

async function expectOutage(run) {
  for (let count = 0; count < 3; count += 1) {
    expect(await run.sendNextMove()).toBe('retry');
    expect([await run.getHealthStatus(), await run.getGameStatus()]).toEqual([503, 503]);
  }
}

async function expectRecovery(server, run) {
  await expect.poll(run.getHealthStatus, { timeout: 20_000 }).toBe(200);
  expect(await run.sendNextMove()).toBe('ok');
  expect(await run.getStoredCount()).toBe(run.acknowledgedCount);
  expect(await server.kill('SIGTERM')).toBe(0);
}

describe.runIf(canRun('unshare', ...USER_NAMESPACE, 'true'))('on a full disk', () => {
  test('moves get retry, and the server recovers once space is freed', () =>
    withStorage(async (storage) => {
      const DATA_DIR = await mountSmallDisk(64);
      fs.cpSync(storage.DATA_DIR, DATA_DIR, { recursive: true });
      const server = await ServerProcess.start({ DATA_DIR, RATE_LIMITS: 'off' });
      const run = await startDailyRun(server);
      const fillerPath = join(DATA_DIR, 'filler');
      expect(() => fs.writeFileSync(fillerPath, Buffer.alloc(64 << 20))).toThrow('ENOSPC');

      // Moves succeed until one needs a new disk block.
      while ((await run.sendNextMove()) === 'ok');
      await expectOutage(run);
      expect(server.service.output).toContain('the disk is full');
      fs.rmSync(fillerPath);
      await expectRecovery(server, run);
    }));

  test.for([1, 20])(
    'a first start with %i MB free fails with one line, and leaves no files',
    async (size) => {
      const DATA_DIR = await mountSmallDisk(size);
      expect(await runCli(['serve'], { environment: { DATA_DIR, PORT: '0' } })).toEqual(
        matchCliError('Cannot open the database in .*: the disk is full. Free some space'),
      );
      expect(fs.readdirSync(DATA_DIR)).toEqual([]);
    },
  );
});

describe.runIf(canRun('prlimit', '--version'))('under a process limit', () => {
  /** Passes `use` a server whose database has failed to write its log. */
  const withFailedDatabase = (use) =>
    withStorage(async (storage) => {
      const server = await ServerProcess.start(storage);
      const run = await startDailyRun(server);
      setSoftLimit(server, 'fsize', 1);
      await expectOutage(run);
      await use({ server, run, dataDir: storage.DATA_DIR });
    });

  test('a failed write of the log is never acknowledged, and the server recovers', () =>
    withFailedDatabase(async ({ server, run }) => {
      setSoftLimit(server, 'fsize', 'unlimited');
      await expectRecovery(server, run);
    }));

  test('SIGTERM stops a server whose database has failed', () =>
    withFailedDatabase(async ({ server }) => expect(await server.kill('SIGTERM')).toBe(0)));

  test('SIGTERM ends a server that is blocked in a system call', () =>
    withStorage(async (storage) => {
      const server = await ServerProcess.start(storage);
      const run = await startDailyRun(server);
      // The restart's test of free space blocks in its write to this pipe, whose reader never reads.
      const pipePath = join(storage.DATA_DIR, 'pyramid-space-probe');
      execFileSync('mkfifo', [pipePath]);
      setSoftLimit(server, 'fsize', 1);
      await expectOutage(run);
      const reader = await fs.promises.open(pipePath, 'r');
      onTestFinished(() => reader.close());
      expect(await server.kill('SIGTERM')).toBeNull();
      expect(server.service.output).toMatch(/pyramid: Killing the process.*\n$/);
    }));

  test('a server whose database cannot be restarted exits with status 1 and one line', () =>
    withFailedDatabase(async ({ server, dataDir }) => {
      fs.truncateSync(join(dataDir, 'pglite/global/pg_control'), 10);
      const closed = once(server.child, 'close');
      setSoftLimit(server, 'fsize', 'unlimited');
      expect(await closed).toEqual([1, null]);
      expect(server.service.output).toMatch(
        /}\npyramid: The database in .* cannot be restarted: .*backup.*\n$/,
      );
    }));

  test('a database that runs out of descriptors is restarted', () =>
    withStorage(async (storage) => {
      const server = await ServerProcess.start({ ...storage, RATE_LIMITS: 'off' });
      const run = await startDailyRun(server);
      setSoftLimit(server, 'nofile', 3);
      // Moves succeed until one needs another file.
      while ((await run.sendNextMove()) === 'ok');
      expect(await run.sendNextMove()).toBe('retry');
      setSoftLimit(server, 'nofile', 1024);
      await expectRecovery(server, run);
    }));

  test('with 1,024 descriptors, 1,000 connections do not interrupt moves', () =>
    withStorage(async (storage) => {
      const server = await ServerProcess.start({ ...storage, RATE_LIMITS: 'off' }, [
        'prlimit',
        '--nofile=1024',
      ]);
      const run = await startDailyRun(server);
      const refusal = server.service.waitForOutput(/Refused a connection, because 768 are open/);
      const sockets = Array.from({ length: 1000 }, () =>
        connect(Number(server.environment.PORT), '127.0.0.1').on('error', () => null),
      );
      await refusal;
      // Enough moves to create the table's free space map and visibility map.
      for (let count = 0; count < 100; count += 1) expect(await run.sendNextMove()).toBe('ok');
      for (const socket of sockets) socket.destroy();
      await expectRecovery(server, run);
      expect(server.service.output).not.toContain('restarted');
    }));
});
