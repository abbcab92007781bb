// The only module that uses socket.io's internals. The socket, spectator and slow-reader tests fail if an upgrade
// changes them.
import * as ws from 'ws';
import type { Ack, ServerEvents } from '@pyramid/core/protocol';
import type { Client } from './client.ts';

/** A packet that is encoded once for any number of recipients. */
export interface EncodedPacket {
  readonly text: string;
  readonly frame: Buffer;
}

interface EngineConnection {
  /** The packets that engine.io buffers while an earlier write is unfinished. */
  readonly writeBuffer: readonly { data?: { length: number } }[];
  /** The polling transport has no `socket`. */
  readonly transport: { socket?: ws.WebSocket & { _socket: NodeJS.WritableStream } };
}

/** `id` is present if the sender expects an acknowledgement. */
export interface EventPacket {
  readonly id?: number;
  readonly data: readonly [event: unknown, payload?: unknown];
}

// Documented, but missing from its types.
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };

const SOCKET_IO_EVENT = '2';
const SOCKET_IO_ACK = '3';
const ENGINE_IO_MESSAGE = '4';
const TEXT_FRAME = { opcode: 1, fin: true };

export const getEngineConnection = (client: Client): EngineConnection =>
  client.conn as unknown as EngineConnection;

/** Replaces socket.io's own dispatch, whose listeners, middleware and encoder cost more than validating a move. */
export function replaceEventDispatch(client: Client, onevent: (packet: EventPacket) => void): void {
  Object.assign(client, { onevent });
}

/** The upgrade request is an eighth of a racer's memory, and is not read after the handshake, which keeps its headers. */
export function releaseHandshakeRequest(client: Client): void {
  Object.assign(client.conn, { request: null });
}

export const encodeEvent = <Event extends keyof ServerEvents>(
  event: Event,
  ...payload: Parameters<ServerEvents[Event]>
): EncodedPacket => encodePacket(SOCKET_IO_EVENT + JSON.stringify([event, ...payload]));

export const encodeAck = (id: number, ack: Ack): EncodedPacket =>
  encodePacket(`${SOCKET_IO_ACK}${id}[${JSON.stringify(ack)}]`);

const encodePacket = (text: string): EncodedPacket => ({
  text,
  frame: Buffer.concat(Sender.frame(Buffer.from(ENGINE_IO_MESSAGE + text), TEXT_FRAME)),
});

/** If nothing is buffered, the frame is written directly to the TCP socket, which takes a third less CPU. */
export function sendPacket(client: Client, { text, frame }: EncodedPacket): void {
  const {
    writeBuffer,
    transport: { socket },
  } = getEngineConnection(client);
  const isIdle =
    socket?.readyState === ws.WebSocket.OPEN && socket.bufferedAmount === 0 && writeBuffer.length === 0;
  if (isIdle) socket._socket.write(frame);
  else client.conn.write(text);
}
