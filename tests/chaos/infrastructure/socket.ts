import { type GameSocket, openSocket } from '../../../apps/web/src/lib/socket/socket.ts';

/** Opens the web app's socket as a page at `url` with `cookie` would. */
export function openPageSocket(
  url: string,
  cookie: string | undefined,
  options: Parameters<typeof openSocket>[0] = {},
): GameSocket {
  // The socket reads `location` once, when it is created.
  Reflect.set(globalThis, 'location', new URL(url));
  const socket = openSocket({ forceNew: true, extraHeaders: cookie ? { cookie } : {}, ...options });
  Reflect.deleteProperty(globalThis, 'location');
  return socket;
}
