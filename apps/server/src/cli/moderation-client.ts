import { existsSync } from 'node:fs';
import { NO_DATA_MESSAGE } from '../features/backup/index.ts';
import type { ModerationService } from '../features/moderation/index.ts';
import type { Installation } from '../platform/config/installation.ts';
import { readSettings, type Settings } from '../platform/config/settings.ts';
import { describeStorage } from '../platform/db/connection.ts';
import { getPgliteDirectory } from '../platform/embedded-db/embedded-database.ts';
import { RequestError } from '../platform/errors/request-error.ts';
import { UserError } from '../platform/errors/user-error.ts';
import { connectToOperatorSocket } from '../platform/ipc/operator-socket.ts';

/** Calls a method of the moderation service, in whichever process has the database open. */
export type ModerationClient = <Method extends keyof ModerationService>(
  method: Method,
  ...args: Parameters<ModerationService[Method]>
) => ReturnType<ModerationService[Method]>;

type ModerationCommand = (callService: ModerationClient) => Promise<void>;

/** Uses the server that has the embedded database open, if there is one, and otherwise opens the database itself. */
export async function withModerationClient(
  installation: Installation,
  command: ModerationCommand,
): Promise<void> {
  const settings = readSettings(process.env);
  const { databaseUrl, dataDir } = settings;
  if (!databaseUrl && !existsSync(getPgliteDirectory(dataDir)))
    throw new UserError(`Cannot use ${describeStorage(settings)}: ${NO_DATA_MESSAGE}`);

  const server = databaseUrl ? undefined : await connectToOperatorSocket(dataDir);
  if (!server) return runInProcess(settings, installation, command);
  await command(((task, ...args) => server.sendRequest({ task, args })) as ModerationClient).finally(() =>
    server.close(),
  );
}

async function runInProcess(
  settings: Settings,
  installation: Installation,
  command: ModerationCommand,
): Promise<void> {
  const [{ createDomainServices }, { openDatabase }, { invokeModerationMethod }] = await Promise.all([
    import('../app/domain-services.ts'),
    import('../platform/db/database.ts'),
    import('../features/moderation/index.ts'),
  ]);
  const database = await openDatabase(settings, installation);
  try {
    // No server has the embedded database open, so there is no leaderboard to invalidate.
    const { moderation } = createDomainServices({
      database,
      now: Date.now,
      generatedNamesOnly: settings.generatedNamesOnly,
      onLeaderboardsChanged: () => null,
    });
    await command(((method, ...args) =>
      invokeModerationMethod(moderation, method, args)) as ModerationClient);
  } catch (error) {
    throw error instanceof RequestError ? new UserError(error.message) : error;
  } finally {
    await database.close();
  }
}
