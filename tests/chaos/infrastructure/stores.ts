// Starts Debian's PostgreSQL, PgBouncer and Redis, each on a free loopback port with its own temporary directory.
import { execFile, spawn } from 'node:child_process';
import { chown, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createTempDirectory } from './temp-directory.ts';
import { findFreePort, Service } from './service.ts';

const execFileAsync = promisify(execFile);

export interface Store {
  readonly service: Service;
  readonly port: number;
}

export const buildPostgresUrl = (port: number): string => `postgresql://postgres@127.0.0.1:${port}/postgres`;

interface PostgresOptions {
  readonly fsync?: boolean;
  /** Contents by file name, written to the data directory before the start. */
  readonly files?: Record<string, string>;
}

/** `directory` holds the data and the Unix socket. */
export async function startPostgres(
  cleanup: AsyncDisposableStack,
  { fsync = false, files = {} }: PostgresOptions = {},
): Promise<Store & { directory: string }> {
  const newest = Math.max(...(await readdir('/usr/lib/postgresql')).map(Number));
  const bin = `/usr/lib/postgresql/${newest}/bin`;
  const options = await createSpawnOptions(cleanup, 'postgres');
  const directory = options.cwd;
  await execFileAsync(
    `${bin}/initdb`,
    ['-D.', '-Upostgres', '-Atrust', '-EUTF8', '--no-locale', '--no-sync'],
    options,
  );

  await writeFiles(options, files);

  const port = await findFreePort();
  // Tests kill only processes, and written data survives that without fsync.
  const args = ['-D.', '-h127.0.0.1', `-p${port}`, `-k${directory}`, `--fsync=${fsync}`];
  const launch = () => spawn(`${bin}/postgres`, args, options);
  const service = new Service(
    { launch, ready: /ready to accept connections/, stopSignal: 'SIGQUIT' },
    cleanup,
  );
  return { service: await service.start(), port, directory };
}

/** Pools the connections of the role `user`. `settings` are lines of pgbouncer.ini. */
export async function startPgBouncer(
  cleanup: AsyncDisposableStack,
  postgresPort: number,
  user: string,
  settings: readonly string[] = [],
): Promise<Store> {
  const [options, port] = [await createSpawnOptions(cleanup, 'pgbouncer'), await findFreePort()];
  const config = [
    '[databases]',
    `* = host=127.0.0.1 port=${postgresPort}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users.txt',
    ...settings,
  ];
  await writeFiles(options, { 'pgbouncer.ini': `${config.join('\n')}\n`, 'users.txt': `"${user}" ""\n` });
  const launch = () => spawn('/usr/sbin/pgbouncer', ['pgbouncer.ini'], options);
  const service = new Service({ launch, ready: /process up/, stopSignal: 'SIGKILL' }, cleanup);
  return { service: await service.start(), port };
}

export async function startRedis(cleanup: AsyncDisposableStack): Promise<Store> {
  const [cwd, port] = [await createTempDirectory(cleanup, 'redis'), await findFreePort()];
  const launch = () =>
    spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], { cwd });
  const service = new Service(
    { launch, ready: /Ready to accept connections/, stopSignal: 'SIGKILL' },
    cleanup,
  );
  return { service: await service.start(), port };
}

interface SpawnOptions {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly uid?: number;
  readonly gid?: number;
}

/** PostgreSQL and PgBouncer refuse to run as root. `cwd` is a new directory that their user owns. */
async function createSpawnOptions(cleanup: AsyncDisposableStack, name: string): Promise<SpawnOptions> {
  const cwd = await createTempDirectory(cleanup, name);
  const owner = process.getuid?.() === 0 ? await getUserIds('postgres') : undefined;
  if (owner) await chown(cwd, owner.uid, owner.gid);
  return { ...owner, cwd, env: {} };
}

async function writeFiles(
  { cwd, uid = -1, gid = -1 }: SpawnOptions,
  files: Record<string, string>,
): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    await writeFile(join(cwd, name), content, { mode: 0o600 });
    await chown(join(cwd, name), uid, gid);
  }
}

async function getUserIds(user: string): Promise<{ uid: number; gid: number }> {
  const id = async (flag: string) => Number((await execFileAsync('id', [flag, user])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}
