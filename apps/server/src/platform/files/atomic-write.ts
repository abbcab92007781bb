import { randomBytes } from 'node:crypto';
import { constants, open, realpath, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { syncPath } from './sync-path.ts';
import { withTemporaryPath } from './temporary-path.ts';

const { O_CREAT, O_EXCL, O_SYNC, O_WRONLY } = constants;

/** Writes a file that only its owner can read. It replaces an existing file only once it is complete and synced. */
export async function writeFileAtomically<Result>(
  file: string,
  write: (output: Writable) => Promise<Result>,
): Promise<Result> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Error(`${file} is not a file.`);
  const target = existing ? await realpath(file) : file;
  const temporaryPath = `${target}.${randomBytes(4).toString('hex')}.part`;

  // O_SYNC prevents a backlog of dirty pages, which would delay the commits of a server on the same disk.
  const output = (await open(temporaryPath, O_WRONLY | O_CREAT | O_EXCL | O_SYNC, 0o600)).createWriteStream();
  return withTemporaryPath(temporaryPath, async () => {
    const result = await write(output).finally(() => output.destroy());
    syncPath(temporaryPath);
    await rename(temporaryPath, target);
    syncPath(dirname(target));
    return result;
  });
}
