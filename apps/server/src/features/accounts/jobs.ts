import type { PlayerService } from '../../domain/players/player-service.ts';
import { readSessionSecret } from '../../platform/http/session-cookie.ts';
import type { TaskScheduler } from '../../platform/scheduler/task-scheduler.ts';
import type { Client } from '../../platform/sockets/client.ts';
import type { SocketServer } from '../../platform/sockets/socket-server.ts';
import { MINUTE_MS } from '../../platform/time/clock.ts';
import type { AccountService } from './service.ts';

export interface AccountJobDependencies {
  readonly players: PlayerService;
  readonly sockets: SocketServer;
  /** Whether other servers may use the same database. */
  readonly isDatabaseShared: boolean;
}

const SESSION_CHECK_BATCH_SIZE = 100;

export function startAccountJobs(
  scheduler: TaskScheduler,
  service: AccountService,
  deps: AccountJobDependencies,
): void {
  scheduler.runEvery(MINUTE_MS, () => service.expireGuests());
  scheduler.runEvery(MINUTE_MS, () => service.resumeDeletions());
  // A sign-out on another server is published only through Redis, which may be absent or lose the message.
  if (deps.isDatabaseShared) scheduler.runEvery(MINUTE_MS, () => disconnectSignedOutSockets(deps));
}

async function disconnectSignedOutSockets({ players, sockets }: AccountJobDependencies): Promise<void> {
  const clients = sockets.listClients().filter(({ data }) => data.playerId !== null);
  const verifySession = async ({ handshake, data, conn }: Client): Promise<void> => {
    const player = await players.findPlayerBySecret(readSessionSecret(handshake.headers));
    if (player?.id !== data.playerId) conn.close();
  };
  while (clients.length > 0) await Promise.all(clients.splice(-SESSION_CHECK_BATCH_SIZE).map(verifySession));
}
