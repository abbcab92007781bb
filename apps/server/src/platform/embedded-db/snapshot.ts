import { createReadStream, createWriteStream } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { getPgliteDirectory } from './embedded-database.ts';

const WRITE_AHEAD_LOG = 'pg_wal';
const CONTROL_FILE = join('global', 'pg_control');
const CHUNK_BYTES = 1024 * 1024;

/**
 * Copies an embedded database that is in use, without taking its one session from the server.
 *
 * The tables change while they are copied. But the write-ahead log is copied last, and holds every page changed
 * since the last checkpoint, so opening the copy repairs it as after a crash. The server must hold its checkpoints
 * meanwhile, because each one discards the log before it.
 */
export async function copyLiveDatabase(fromDataDir: string, toDataDir: string): Promise<void> {
  const [from, to] = [getPgliteDirectory(fromDataDir), getPgliteDirectory(toDataDir)];
  const checkpoint = await readFile(join(from, CONTROL_FILE));
  await copyDirectory(from, to);
  await copyDirectory(join(from, WRITE_AHEAD_LOG), join(to, WRITE_AHEAD_LOG));
  if (!checkpoint.equals(await readFile(join(from, CONTROL_FILE))))
    throw new Error('the server stopped or restarted while its files were being copied. Try again.');
}

async function copyDirectory(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (entry.name === WRITE_AHEAD_LOG) continue;
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) await copyDirectory(source, target);
    else await copyFileInChunks(source, target).catch(ignoreMissingFile);
  }
}

/** A large file is synced chunk by chunk. Otherwise its dirty pages would delay the server's next commit. */
async function copyFileInChunks(source: string, target: string): Promise<void> {
  if ((await stat(source)).size <= CHUNK_BYTES) await copyFile(source, target);
  else
    await pipeline(
      createReadStream(source, { highWaterMark: CHUNK_BYTES }),
      createWriteStream(target, { flags: 'as' }),
    );
}

/** PostgreSQL may delete a temporary file during the copy. */
function ignoreMissingFile(error: NodeJS.ErrnoException): void {
  if (error.code !== 'ENOENT') throw error;
}
