import type { Server, Socket } from 'node:net';

const GRACE_PERIOD_MS = 1000;

/**
 * A closing server waits for every connection, and a browser may keep an unused one open. The returned function
 * destroys the connections that are still open after a grace period.
 */
export function trackOpenConnections(server: Server): () => void {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  return () => void setTimeout(() => sockets.forEach((socket) => socket.destroy()), GRACE_PERIOD_MS).unref();
}
