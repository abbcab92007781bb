import { EventEmitter } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { Server } from 'socket.io';
import { type ServerOptions, WebSocketServer } from 'ws';
import { z } from 'zod';
import { type Ack, type ClientEvents, describeValidationError } from '@pyramid/core/protocol';
import { createErrorAck, RequestError, toErrorAck } from '../errors/request-error.ts';
import { isForeignOrigin } from '../http/request-source.ts';
import type { PlayerLookup } from '../http/route-policy.ts';
import { readSessionSecret } from '../http/session-cookie.ts';
import type { ReleaseRequest, RequestPacer } from '../rate-limit/request-pacer.ts';
import type { Client, IoServer } from './client.ts';
import {
  encodeAck,
  type EventPacket,
  releaseHandshakeRequest,
  replaceEventDispatch,
  sendPacket,
} from './packets.ts';
import type { SocketLimiter } from './socket-limiter.ts';

type EventAck<Event extends keyof ClientEvents> = Parameters<Parameters<ClientEvents[Event]>[1]>[0];

interface EventPolicy<Schema extends z.ZodType> {
  readonly schema: Schema;
  /** Charged to the event budgets of the address and the player. */
  readonly cost: number;
  /** Exempts the event from `RequestPacer`. Its handler must bound its own work. */
  readonly isUnpaced?: boolean;
}

type EventCall = () => Ack | Promise<Ack>;

interface RegisteredEvent {
  readonly cost: number;
  readonly isUnpaced: boolean;
  /** Validates the payload, and returns the call of its handler. */
  readonly prepareCall: (payload: unknown, client: Client) => EventCall;
}

interface SocketServerEvents {
  /** `event` is "unknown" for an event with no handler. */
  acknowledged: [event: string, ack: Ack, durationMs: number];
}

interface SocketServerDependencies {
  readonly limiter: SocketLimiter;
  readonly pacer: RequestPacer;
  readonly publicOrigin: string | undefined;
  readonly identifyPlayer: PlayerLookup;
  readonly reportError: (error: unknown) => void;
}

const MAX_PACKET_BYTES = 128 * 1024;
const UNKNOWN_EVENT: RegisteredEvent = {
  cost: 1,
  isUnpaced: true,
  prepareCall: () => () => createErrorAck('unknown-event'),
};
// Its code is `retry`, because a client treats any other rejection of a move as final and rolls the move back.
const RATE_LIMITED_ACK = createErrorAck('event-rate-limited');

/** Emits one message of a connection in each turn of the event loop, so that a burst does not block other connections. */
class InterleavingWebSocketServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, allowSynchronousEvents: false });
  }
}

/** socket.io, with its own origin check, limits, validation and error handling: Fastify's hooks do not apply to it. */
export class SocketServer extends EventEmitter<SocketServerEvents> {
  readonly io: IoServer;
  readonly #deps: SocketServerDependencies;
  readonly #events = new Map<unknown, RegisteredEvent>();
  readonly #identifiedConnections = new WeakSet<Client['conn']>();

  constructor(deps: SocketServerDependencies) {
    super();
    this.#deps = deps;
    this.io = new Server({
      serveClient: false,
      wsEngine: InterleavingWebSocketServer,
      maxHttpBufferSize: MAX_PACKET_BYTES,
      pingInterval: 15_000,
      pingTimeout: 10_000,
      connectTimeout: 15_000,
      allowRequest: (request, callback) => {
        if (isForeignOrigin(request.headers, deps.publicOrigin)) callback('foreign-origin', false);
        else callback('too-many', deps.limiter.tryHandshake(request, this.io.engine.clientsCount));
      },
    });
  }

  attach(httpServer: HttpServer): void {
    this.io.attach(httpServer);
    this.io.engine.on('connection', (connection: Client['conn']) =>
      this.#deps.limiter.trackConnection(connection),
    );
    this.io.use((client, next) => this.#admitClient(client, next));
    this.io.on('connection', (client) => {
      releaseHandshakeRequest(client);
      replaceEventDispatch(client, (packet) => this.#dispatchEvent(client, packet));
    });
  }

  addEvent<Event extends keyof ClientEvents, Schema extends z.ZodType>(
    event: Event,
    { schema, cost, isUnpaced = false }: EventPolicy<Schema>,
    handler: (payload: z.output<Schema>, client: Client) => EventAck<Event> | Promise<EventAck<Event>>,
  ): void {
    const compiledSchema = z.compile(schema);
    this.#events.set(event, {
      cost,
      isUnpaced,
      prepareCall(payload, client) {
        const { data, error } = compiledSchema.safeParse(payload);
        return error ? () => toErrorAck(describeValidationError(error)) : () => handler(data, client);
      },
    });
  }

  getClientAddress(client: Client): string {
    return this.#deps.limiter.getClientAddress(client);
  }

  listClients(): Client[] {
    return [...this.io.sockets.sockets.values()];
  }

  /** Closes the transports without a disconnect packet, so that clients reconnect automatically. */
  async close(): Promise<void> {
    // Lets acknowledgements that are already resolved be written first.
    await setImmediate();
    for (const client of this.listClients()) client.conn.close();
  }

  #admitClient(client: Client, next: (error?: Error) => void): void {
    // Limits count connections, and socket.io accepts repeated CONNECT packets while the first is being identified.
    if (this.#identifiedConnections.has(client.conn)) {
      client.conn.close(true);
      return;
    }
    this.#identifiedConnections.add(client.conn);
    this.#deps.identifyPlayer(client.request.headers).then(
      (player) => {
        client.data.playerId = player?.id ?? null;
        if (client.conn.readyState !== 'open') return;
        next(this.#deps.limiter.tryAdmit(client) ? undefined : new Error('too-many'));
      },
      (error: unknown) => {
        this.#deps.reportError(error);
        // A client reconnects after a closed transport, but not after a middleware error.
        client.conn.close();
      },
    );
  }

  /** Synchronous, so that an event that waits for its turn does not retain its unvalidated payload. */
  #dispatchEvent(client: Client, { id, data: [event, payload] }: EventPacket): void {
    const registered = this.#events.get(event);
    const { cost, isUnpaced, prepareCall } = registered ?? UNKNOWN_EVENT;
    const eventName = registered ? String(event) : 'unknown';
    if (this.#deps.limiter.tryEvent(client, cost))
      void this.#runEvent(client, id, eventName, prepareCall(payload, client), isUnpaced);
    else void this.#runEvent(client, id, eventName, () => RATE_LIMITED_ACK, true);
  }

  async #runEvent(
    client: Client,
    ackId: number | undefined,
    eventName: string,
    callHandler: EventCall,
    isUnpaced: boolean,
  ): Promise<void> {
    const startedAt = performance.now();
    let releaseRequest: ReleaseRequest | undefined;
    let ack: Ack;
    try {
      if (!isUnpaced) {
        releaseRequest = await this.#deps.pacer.admitRequest({
          address: this.getClientAddress(client),
          session: readSessionSecret(client.handshake.headers),
        });
      }
      ack = releaseRequest && client.disconnected ? createErrorAck('unavailable') : await callHandler();
    } catch (error) {
      if (!(error instanceof RequestError)) this.#deps.reportError(error);
      ack = error instanceof RequestError ? toErrorAck(error.detail) : createErrorAck('unavailable');
    }
    const packet = ackId === undefined ? undefined : encodeAck(ackId, ack);
    if (packet) sendPacket(client, packet);
    releaseRequest?.(packet?.frame.length);
    this.emit('acknowledged', eventName, ack, performance.now() - startedAt);
  }
}
