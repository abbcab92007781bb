import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import {
  createBackup,
  loadDatabase,
  readBackup,
  type RowCounts,
  validateBackup,
} from '../features/backup/index.ts';
import type { Installation } from '../platform/config/installation.ts';
import { readSettings } from '../platform/config/settings.ts';
import { connectDatabase, describeStorage } from '../platform/db/connection.ts';
import { readMigrations, selectMigrations } from '../platform/db/migrations.ts';
import { getErrorMessage, UserError } from '../platform/errors/user-error.ts';
import { writeFileAtomically } from '../platform/files/atomic-write.ts';
import { withTemporaryPath } from '../platform/files/temporary-path.ts';
import { formatCount, printLine } from './output.ts';

const STANDARD_STREAM = '-';

export async function runBackupCommand(installation: Installation, file: string): Promise<void> {
  const settings = readSettings(process.env);
  const isPiped = file === STANDARD_STREAM;
  if (isPiped && process.stdout.isTTY)
    throw new UserError('A backup is not text. Send it to a file or a pipe.');
  exitOnSignals();
  // If the reader closes the pipe early, the process exits with this code.
  process.exitCode = 1;

  const writeBackup = (output: Writable): Promise<RowCounts> => createBackup(settings, installation, output);
  const counts = await withErrorContext(`Cannot back up ${describeStorage(settings)}`, () =>
    isPiped ? writeBackup(process.stdout) : writeFileAtomically(file, writeBackup),
  );
  process.exitCode = 0;
  if (!isPiped) console.log(`Backed up ${formatSummary(counts)} to ${file}`);
}

export async function runRestoreCommand(installation: Installation, file: string): Promise<void> {
  exitOnSignals();
  if (file !== STANDARD_STREAM) return restoreFile(installation, file, file);
  // Standard input is spooled to a file, because it is read twice: to validate it, and to load it.
  const spoolPath = join(tmpdir(), `pyramid-${randomUUID()}`);
  await withTemporaryPath(spoolPath, async () => {
    await withErrorContext('Cannot keep standard input', () =>
      writeFile(spoolPath, process.stdin, { flag: 'wx', mode: 0o600 }),
    );
    await restoreFile(installation, spoolPath, 'standard input');
  });
}

async function restoreFile(installation: Installation, file: string, fileName: string): Promise<void> {
  const settings = readSettings(process.env);
  const currentMigrations = await readMigrations(installation.migrations);
  const { createdAt, backupMigrations } = await withErrorContext(`Cannot restore ${fileName}`, async () => {
    const { createdAt, migrations } = await validateBackup(file);
    return { createdAt, backupMigrations: selectMigrations(migrations, currentMigrations) };
  });

  const connection = await connectDatabase(settings, installation);
  const { counts, unknownTables: foreignTables } = await withErrorContext(
    `Cannot restore into ${describeStorage(settings)}`,
    () =>
      loadDatabase(connection.pool, readBackup(file), {
        backupMigrations: backupMigrations,
        currentMigrations: currentMigrations,
      }),
  ).finally(() => connection.close());
  for (const table of foreignTables) printLine(`Left out the table ${table}, which is not Pyramid Race's.`);
  console.log(`Restored ${formatSummary(counts)}, as of ${createdAt}, into ${describeStorage(settings)}`);
}

const formatSummary = (counts: RowCounts): string =>
  `${formatCount(counts.get('players') ?? 0, 'player')} and ${formatCount(counts.get('games') ?? 0, 'game')}`;

/** The default signal handlers skip `exit` listeners, which would leave temporary files behind. */
function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

async function withErrorContext<Result>(context: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`${context}: ${getErrorMessage(error)}`);
  }
}
