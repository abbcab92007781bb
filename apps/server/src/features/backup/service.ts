import { existsSync } from 'node:fs';
import { rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import type { Installation } from '../../platform/config/installation.ts';
import { connectDatabase, type StorageSettings } from '../../platform/db/connection.ts';
import { readMigrations } from '../../platform/db/migrations.ts';
import { getPgliteDirectory } from '../../platform/embedded-db/embedded-database.ts';
import { copyLiveDatabase } from '../../platform/embedded-db/snapshot.ts';
import { lockDirectory } from '../../platform/files/directory-lock.ts';
import { withTemporaryPath } from '../../platform/files/temporary-path.ts';
import { connectToOperatorSocket, SUSPEND_CHECKPOINTS_TASK } from '../../platform/ipc/operator-socket.ts';
import { dumpDatabase, NO_DATA_MESSAGE, type RowCounts } from './dump-queries.ts';

export async function createBackup(
  storage: StorageSettings,
  installation: Installation,
  output: Writable,
): Promise<RowCounts> {
  const dumpFrom = async (source: Parameters<typeof connectDatabase>[0]): Promise<RowCounts> => {
    const migrations = await readMigrations(installation.migrations);
    const connection = await connectDatabase(source, installation);
    return dumpDatabase(connection.pool, migrations, output).finally(() => connection.close());
  };

  const { databaseUrl, dataDir } = storage;
  if (databaseUrl) return dumpFrom(storage);
  if (!existsSync(getPgliteDirectory(dataDir))) throw new Error(NO_DATA_MESSAGE);
  const server = await connectToOperatorSocket(dataDir);
  if (!server) return dumpFrom(storage);

  // A dump in one transaction would occupy the server's only session throughout, so a snapshot of the files is dumped.
  const workDirectory = join(dataDir, 'backup-scratch');
  const snapshotDirectory = join(workDirectory, 'copy');
  try {
    const unlock = await lockDirectory(
      workDirectory,
      'Another backup is being made. Try again when it has ended.',
    );
    return await withTemporaryPath(snapshotDirectory, async () => {
      // A backup that was killed may have left its snapshot.
      await rm(snapshotDirectory, { recursive: true, force: true });
      await server.sendRequest({ task: SUSPEND_CHECKPOINTS_TASK, args: [] });
      await copyLiveDatabase(dataDir, snapshotDirectory);
      server.close();
      return dumpFrom({ databaseUrl, dataDir: snapshotDirectory, isTemporary: true });
    }).finally(unlock);
  } finally {
    server.close();
    // The directory is not empty if another backup is running.
    await rmdir(workDirectory).catch(() => null);
  }
}
