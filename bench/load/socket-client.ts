import { once } from 'node:events';
import WebSocket from 'ws';

interface Options {
  readonly namespace?: string;
  readonly cookie?: string;
  readonly headers?: Record<string, string>;
}

const openSockets = new Set<WebSocket>();

export function closeAllSockets(): void {
  for (const socket of openSockets) socket.terminate();
}

/**
 * A minimal socket.io client for load generation. socket.io-client takes more CPU per message than any of the
 * measured servers, which run on the same machine.
 */
export class SocketClient {
  readonly #socket: WebSocket;
  readonly #prefix: string;
  onEvent?: (event: string, ...details: never[]) => void;
  onClose?: () => void;

  readonly #pendingAcks = new Map<number, (reply: never) => void>();
  #nextId = 0;

  private constructor(socket: WebSocket, prefix: string) {
    this.#socket = socket;
    this.#prefix = prefix;
  }

  static async connect(url: string, { namespace, cookie, headers }: Options = {}): Promise<SocketClient> {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`, {
      headers: { ...headers, ...(cookie && { cookie }) },
      perMessageDeflate: false,
      skipUTF8Validation: true,
    });
    const client = new SocketClient(socket, namespace ? `${namespace},` : '');
    const closed = new AbortController();
    openSockets.add(socket);
    socket
      .on('error', () => null)
      .on('close', () => {
        openSockets.delete(socket);
        closed.abort();
        client.onClose?.();
      });
    await once(socket, 'message', closed);
    socket.send(`40${client.#prefix}`);
    await once(socket, 'message', closed);
    socket.on('message', (data: Buffer) => client.#handlePacket(data.toString()));
    return client;
  }

  close(): void {
    this.#socket.terminate();
  }

  emit(event: string, ...details: unknown[]): void {
    this.#socket.send(`42${this.#prefix}${JSON.stringify([event, ...details])}`);
  }

  /** Rejects if the acknowledgement has `ok: false`. */
  emitWithAck<Reply>(event: string, payload: unknown): Promise<Reply> {
    const id = this.#nextId++;
    this.#socket.send(`42${this.#prefix}${id}${JSON.stringify([event, payload])}`);
    return new Promise((resolve, reject) =>
      this.#pendingAcks.set(id, (reply: Reply & { ok: boolean }) =>
        reply.ok ? resolve(reply) : reject(new Error(`${event} was rejected: ${JSON.stringify(reply)}`)),
      ),
    );
  }

  #handlePacket(packet: string): void {
    if (packet === '2') {
      this.#socket.send('3');
      return;
    }
    const bodyAt = packet.indexOf('[');
    if (bodyAt < 0) return;
    const body = JSON.parse(packet.slice(bodyAt)) as [never, ...never[]];
    if (packet.startsWith('42')) this.onEvent?.(...body);
    else {
      const id = Number(packet.slice(2 + this.#prefix.length, bodyAt));
      this.#pendingAcks.get(id)?.(body[0]);
      this.#pendingAcks.delete(id);
    }
  }
}
