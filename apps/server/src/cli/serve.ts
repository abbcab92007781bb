import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { buildApp } from '../app/build-app.ts';
import type { Installation } from '../platform/config/installation.ts';
import { readSettings, type Settings } from '../platform/config/settings.ts';
import { openDatabase } from '../platform/db/database.ts';
import { getErrorMessage, UserError } from '../platform/errors/user-error.ts';
import { getLocalOrigin, getNetworkOrigins, isLoopback } from '../platform/http/addresses.ts';
import { getMaxConnectionCount, limitConnections } from '../platform/http/connection-limit.ts';
import { SteadyClock } from '../platform/time/steady-clock.ts';
import { limitHeapGrowth } from './heap.ts';
import { startShutdownTimeout, waitForStopSignal } from './shutdown.ts';

/** After a restart all clients connect at once, and one that finds the queue full waits for TCP's exponential backoff. */
const LISTEN_BACKLOG = 65_535;

export async function runServeCommand(installation: Installation): Promise<void> {
  const settings = readSettings(process.env);
  const { port, host } = settings;
  const maxConnectionCount = getMaxConnectionCount();
  // During the start a signal ends the process by default, but process 1 of a container would ignore it.
  const earlyStopSignal = process.pid === 1 ? waitForStopSignal() : undefined;
  // A log file on a full disk must not stop the server.
  process.stderr.on('error', () => null);

  // Tried first, so that a busy port is reported at once and leaves no database behind.
  const probe = createServer((socket) => socket.destroy()).listen(port, host);
  await translateListenError(settings, once(probe, 'listening'));
  await once(probe.close(), 'close');

  const database = await openDatabase(settings, installation);
  try {
    const clock = new SteadyClock(Date.now, () => performance.now());
    const { http } = await buildApp({ settings, installation, database, clock, fetchPushService: fetch });
    const logWarning = (message: string): void => http.log.warn(message);
    try {
      limitConnections(http.server, maxConnectionCount, logWarning);
      await translateListenError(settings, http.listen({ port, host, backlog: LISTEN_BACKLOG }));
      limitHeapGrowth();
      const stopSignal = earlyStopSignal ?? waitForStopSignal();
      console.log(formatStartupMessage(settings, http.server.address() as AddressInfo));
      await Promise.race([stopSignal, database.embedded?.superviseThread(logWarning) ?? stopSignal]);
    } finally {
      startShutdownTimeout();
      await http.close();
    }
  } finally {
    await database.close();
    // Everything is closed, but socket.io would wait 30 s to send a close packet to a client that is between two polls.
    // The deferral lets the caller report an error first.
    setImmediate(() => process.exit());
  }
}

async function translateListenError({ port, host }: Settings, listening: Promise<unknown>): Promise<void> {
  try {
    await listening;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new UserError(`Port ${port} is already in use. Set PORT to another one.`);
    if (code === 'EACCES')
      throw new UserError(`This user may not listen on port ${port}. Set PORT above 1023.`);
    throw new UserError(`Cannot listen on HOST ${host}: ${getErrorMessage(error)}`);
  }
}

function formatStartupMessage(
  { publicOrigin, databaseUrl, dataDir }: Settings,
  listening: AddressInfo,
): string {
  const shared = publicOrigin ? [publicOrigin] : getNetworkOrigins(listening);
  const isPrivate = isLoopback(listening.address) && !publicOrigin;
  return [
    `Pyramid Race is at ${getLocalOrigin(listening)}`,
    ...shared.map((origin) => `Friends can join at ${origin}`),
    ...(isPrivate
      ? ['Only this computer can reach it. To let phones on your network in, set HOST=0.0.0.0.']
      : []),
    `Games are kept in ${databaseUrl ? 'PostgreSQL' : dataDir}`,
  ].join('\n');
}
