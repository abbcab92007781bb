import type { ClientEvents, ServerEvents } from '@pyramid/core/protocol';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';

export type GameSocket = Socket<ServerEvents, ClientEvents>;

const MIN_DELAY_MS = 300;
const MAX_DELAY_MS = 3000;
/** At this rate, 500 tabs stay within the server's limit on handshakes from one address. */
const MAX_REJECTED_DELAY_MS = 6000;

export function openSocket(options: Partial<ManagerOptions> = {}): GameSocket {
  const socket: GameSocket = io({
    // Polling is for proxies that drop WebSocket upgrades.
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    reconnectionDelay: MIN_DELAY_MS,
    reconnectionDelayMax: MAX_DELAY_MS,
    timeout: 10_000,
    ...options,
  });
  backOffRejectedHandshakes(socket);
  // Socket.IO tries the next transport only after a connection error. Some proxies never respond, so a
  // timeout reverses the order of the transports.
  return socket.on('connect_error', ({ message }) => {
    if (message === 'timeout') socket.io.opts.transports?.reverse();
  });
}

/**
 * The server may accept a transport and then reject the socket: it closes the transport while its database is down, and
 * sends an error at a limit. Socket.IO would reset its backoff in the first case, and never retry in the second.
 */
function backOffRejectedHandshakes(socket: GameSocket): void {
  const manager = socket.io;
  const initialDelayMs = manager.reconnectionDelay();
  const initialMaxDelayMs = manager.reconnectionDelayMax();
  const setDelay = (delayMs: number): void => {
    manager.reconnectionDelay(delayMs);
    manager.reconnectionDelayMax(Math.max(delayMs, initialMaxDelayMs));
  };
  let retryTimer: ReturnType<typeof setTimeout> | undefined;

  manager
    .on('open', () => setDelay(Math.min(2 * manager.reconnectionDelay(), MAX_REJECTED_DELAY_MS)))
    // `socket.disconnect()` emits this even while the socket is not connected.
    .on('close', () => clearTimeout(retryTimer));
  socket
    .on('connect', () => setDelay(initialDelayMs))
    .on('connect_error', () => {
      if (!socket.active) retryTimer = setTimeout(() => socket.connect(), manager.reconnectionDelay());
    });
}
