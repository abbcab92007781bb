import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { syncPath } from '../files/sync-path.ts';
import { withTemporaryPath } from '../files/temporary-path.ts';
import { createModulePatch } from './module-patch.ts';

/** PostgreSQL's default of 1,000 would compete with the server's connections: see connection-limit.ts. */
const MAX_OPEN_FILES = 128;

/** PGlite's file system has no fsync, so by default a commit does not survive a power cut. */
const realFsync = createModulePatch('real-fsync', ({ NODEFS }) => {
  NODEFS.stream_ops.fsync = ({ nfd, node }) =>
    NODEFS.tryFSOperation(() => {
      if (nfd === undefined) syncPath(NODEFS.realPath(node));
      else fs.fsyncSync(nfd);
      return 0;
    });
});

/** Opens the database in `directory`, creating it if necessary, such that a commit is on disk when it returns. */
export async function openDurablePglite(directory: string, options: PGliteOptions = {}): Promise<PGlite> {
  if (!fs.existsSync(directory)) await createAtomically(directory, options);
  // PGlite would create a new database over the remaining files.
  if (!fs.existsSync(join(directory, 'PG_VERSION')) && fs.readdirSync(directory).length > 0)
    throw new Error(`${directory} has no PG_VERSION file. Move that directory away, and restore a backup.`);
  return PGlite.create(directory, {
    ...options,
    extensions: { ...options.extensions, realFsync },
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
      // The default method, fdatasync, is a no-op in Emscripten.
      ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
      ...['-c', `max_files_per_process=${MAX_OPEN_FILES}`],
    ],
  });
}

/** An interrupted first start must not leave a partial database that no later start can open. */
async function createAtomically(directory: string, options: PGliteOptions): Promise<void> {
  const temporaryDirectory = `${directory}.new`;
  fs.rmSync(temporaryDirectory, { recursive: true, force: true });
  await withTemporaryPath(temporaryDirectory, async () => {
    await (await PGlite.create(temporaryDirectory, options)).close();
    for (const name of fs.readdirSync(temporaryDirectory, { recursive: true, encoding: 'utf8' }))
      syncPath(join(temporaryDirectory, name));
    fs.renameSync(temporaryDirectory, directory);
  });
  syncPath(dirname(directory));
}
