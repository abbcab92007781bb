import { Duplex } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';

type Callback = (error?: Error | null) => void;

/**
 * As much of a TCP socket as `pg` uses, over a MessagePort, so that the embedded database opens no port. Its creator
 * must destroy it when the other thread exits.
 */
export class PortSocket extends Duplex {
  readonly #port: MessagePort;

  constructor(port: MessagePort) {
    super();
    this.#port = port;
    port.on('message', (bytes: Uint8Array) => this.push(bytes));
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  ref(): void {
    this.#port.ref();
  }

  setNoDelay(): void {
    // A MessagePort has no Nagle delay.
  }

  override _read(): void {
    // Responses are pushed as they arrive.
  }

  // `pg` corks the parts of a query, so they arrive here together and cross threads once.
  override _writev(writes: { chunk: Buffer }[], callback: Callback): void {
    // Copied, because posting a pooled Buffer would transfer its whole pool.
    this.#port.postMessage(new Uint8Array(Buffer.concat(writes.map(({ chunk }) => chunk))));
    callback();
  }

  override _final(callback: Callback): void {
    callback();
    this.destroy();
  }

  override _destroy(error: Error | null, callback: Callback): void {
    this.#port.close();
    callback(error);
  }
}
