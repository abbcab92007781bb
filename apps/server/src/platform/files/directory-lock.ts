import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, realpath, rm, rmdir, stat } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { UserError } from '../errors/user-error.ts';
import { describeStorageError, getErrorCode } from './storage-error.ts';

/** A killed server leaves its lock behind. The next one takes it over once its mtime is unchanged for this long. */
const STALE_LOCK_MS = 4000;
/** How often the holder changes the lock's mtime. */
const HEARTBEAT_INTERVAL_MS = 1000;
const POLL_INTERVAL_MS = 100;

// Node ignores this signal, so that a write beyond the file size limit fails with EFBIG. proper-lockfile's exit hook
// would end the process instead, unless the signal has another listener.
process.on('SIGXFSZ', () => null);
/** How long to wait for a server that is shutting down. */
const SHUTDOWN_GRACE_MS = 1000;

/**
 * PGlite takes no lock of its own, and two processes on one directory corrupt it. A lock file also excludes other
 * containers, but goes stale while its holder is suspended, as by Ctrl-Z. So the holder also listens on a local
 * socket, which accepts connections for as long as the process exists.
 */
export async function lockDirectory(
  dataDir: string,
  inUseMessage = `Another Pyramid Race is using ${dataDir}. Stop it, or set DATA_DIR to another folder.`,
): Promise<() => Promise<void>> {
  const inUseError = new UserError(inUseMessage);
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const address = getLivenessAddress(await realpath(dataDir));
    if (
      (await isSocketListening(address)) &&
      (await sleep(SHUTDOWN_GRACE_MS).then(() => isSocketListening(address)))
    )
      throw inUseError;

    const unlock = await acquireLockFile(dataDir);
    if (address.startsWith(tmpdir())) await rm(address, { force: true });
    const livenessServer = createServer((socket) => socket.destroy())
      .listen(address)
      .unref();
    await once(livenessServer, 'listening');

    return async () => {
      livenessServer.close();
      await unlock();
    };
  } catch (error) {
    if (error === inUseError || getErrorCode(error) === 'ELOCKED') throw inUseError;
    throw new UserError(`Cannot use DATA_DIR ${dataDir}: ${describeStorageError(error)}`);
  }
}

/** Rejects with the code ELOCKED if another process holds the lock. */
async function acquireLockFile(directory: string): Promise<() => Promise<void>> {
  const lockfilePath = join(directory, 'lock');
  await removeLockIfStale(lockfilePath);
  return lock(directory, {
    lockfilePath,
    // The library's own staleness test compares the mtime with the wall clock, so a clock step would defeat it.
    stale: Infinity,
    update: HEARTBEAT_INTERVAL_MS,
    onCompromised() {
      console.error(`pyramid: Lost the lock on ${directory}, so stopping before any harm is done.`);
      process.exit(1);
    },
  });
}

/** Compares the mtime only with itself, and measures time on the monotonic clock. */
async function removeLockIfStale(lockfilePath: string): Promise<void> {
  const readMtime = async (): Promise<number | undefined> =>
    (await stat(lockfilePath, { throwIfNoEntry: false }))?.mtimeMs;
  const initialMtime = await readMtime();
  if (initialMtime === undefined) return;

  const staleAt = performance.now() + STALE_LOCK_MS;
  let hasChanged = false;
  // A heartbeat does not end the wait, because the holder may be about to release the lock.
  while (performance.now() < staleAt) {
    await sleep(POLL_INTERVAL_MS);
    const mtime = await readMtime();
    if (mtime === undefined) return;
    hasChanged ||= mtime !== initialMtime;
  }
  if (!hasChanged) await rmdir(lockfilePath);
}

/** Outside the directory itself, whose path may be too long for a socket address. */
function getLivenessAddress(directory: string): string {
  const name = `pyramid-${createHash('sha256').update(directory).digest('hex').slice(0, 24)}`;
  if (process.platform === 'linux') return `\0${name}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name);
}

function isSocketListening(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
