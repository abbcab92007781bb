import type { Server, Socket } from 'socket.io';
import type { ServerEvents } from '@pyramid/core/protocol';

interface ClientData {
  /** Null for a spectator with no session. */
  playerId: string | null;
}

/** Incoming events are untyped until a schema validates them, and servers do not use socket.io between themselves. */
type NoEvents = Record<string, never>;

export type Client = Socket<NoEvents, ServerEvents, NoEvents, ClientData>;
export type IoServer = Server<NoEvents, ServerEvents, NoEvents, ClientData>;
