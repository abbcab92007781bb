import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { invokeModerationMethod } from '../features/moderation/index.ts';
import type { EmbeddedDatabase } from '../platform/embedded-db/embedded-database.ts';
import { listenOnOperatorSocket, SUSPEND_CHECKPOINTS_TASK } from '../platform/ipc/operator-socket.ts';
import { HOUR_MS } from '../platform/time/clock.ts';
import { LEADERBOARD_CHANNEL } from './domain-services.ts';
import type { AppServices } from './features.ts';

/** A backup that hangs must not let the write-ahead log grow indefinitely. */
const MAX_SUSPENSION_MS = HOUR_MS;

/** Connects the server to the operator's commands: by a local socket on the embedded database, and by NOTIFY on PostgreSQL. */
export async function startOperatorInterface(
  http: FastifyInstance,
  { settings, database, sockets, moderation }: AppServices,
): Promise<void> {
  const { postgres, embedded } = database;
  if (postgres) {
    const stopListening = await postgres.listenForNotifications(LEADERBOARD_CHANNEL, () =>
      sockets.io.emit('leaderboard'),
    );
    http.addHook('onClose', (_, done) => {
      stopListening();
      done();
    });
  }

  if (!embedded) return;
  try {
    const stopListening = await listenOnOperatorSocket(settings.dataDir, ({ task, args }, client) =>
      task === SUSPEND_CHECKPOINTS_TASK
        ? suspendCheckpointsFor(client, embedded)
        : invokeModerationMethod(moderation, task, args),
    );
    http.addHook('onClose', stopListening);
  } catch (err) {
    // Some shared and network file systems cannot hold a socket, which must not prevent the server from starting.
    http.log.warn(
      { err },
      'DATA_DIR cannot hold a socket, so backups and moderation need the server stopped',
    );
  }
}

/** Checkpoints resume when `client` disconnects. */
async function suspendCheckpointsFor(client: Socket, embedded: EmbeddedDatabase): Promise<void> {
  const resume = await embedded.suspendCheckpoints();
  if (client.closed) resume();
  else client.on('close', resume).setTimeout(MAX_SUSPENSION_MS, () => client.destroy());
}
