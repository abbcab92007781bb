import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import { describeStorageError, getErrorCode } from '../files/storage-error.ts';
import type { WorkerData, WorkerReport, WorkerRequest } from './embedded.worker.ts';
import { PortSocket } from './port-socket.ts';

/** One worker thread that runs PGlite, from its start to its exit. */
export class DatabaseThread {
  /** Rejects if the database does not open. */
  readonly ready: Promise<void>;
  /** Resolves to the reason for the exit, once the thread has closed its files. */
  readonly exited: Promise<Error>;
  readonly #worker: Worker;
  readonly #progressCounter = new Int32Array(new SharedArrayBuffer(4));
  readonly #sockets = new Set<PortSocket>();
  #failure: Error | undefined;

  constructor(workerFile: URL, storage: Omit<WorkerData, 'progressCounter'>) {
    this.#worker = new Worker(workerFile, {
      workerData: { ...storage, progressCounter: this.#progressCounter } satisfies WorkerData,
    });
    const ready = Promise.withResolvers<undefined>();
    const exited = Promise.withResolvers<Error>();
    this.ready = ready.promise;
    this.exited = exited.promise;
    this.#worker
      .on('message', (report: WorkerReport) => {
        if (report === 'ready') ready.resolve(undefined);
        else this.#recordFailure(toError(report.failure));
      })
      .on('error', (error) => this.#recordFailure(toError(error)))
      .on('exit', (status) => {
        const failure = this.#recordFailure(new Error(`its thread exited with status ${status}.`));
        ready.reject(failure);
        exited.resolve(failure);
      });
  }

  /** Changes at least once a second, unless the thread is blocked or computes without I/O. */
  get progressCount(): number {
    return Atomics.load(this.#progressCounter, 0);
  }

  /** After a failure, the returned socket emits that failure. */
  openSocket(): PortSocket {
    const { port1, port2 } = new MessageChannel();
    const socket = new PortSocket(port1);
    if (this.#failure) return socket.destroy(this.#failure);
    this.#worker.postMessage({ openSocket: port2 } satisfies WorkerRequest, [port2]);
    this.#sockets.add(socket.on('close', () => this.#sockets.delete(socket)));
    return socket;
  }

  async suspendCheckpoints(): Promise<() => void> {
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage({ suspend: port2 } satisfies WorkerRequest, [port2]);
    const outcome = await Promise.race([once(port1, 'message'), this.exited]);
    if (outcome instanceof Error) throw outcome;
    return () => port1.close();
  }

  /** Shuts PostgreSQL down with a checkpoint. */
  async stop(): Promise<void> {
    this.#worker.postMessage('stop' satisfies WorkerRequest);
    await this.exited;
  }

  /** Interrupts any computation, but waits for a blocked system call. */
  async terminate(reason: Error): Promise<void> {
    this.#recordFailure(reason);
    await this.#worker.terminate();
  }

  /** Fails every query, and returns the first failure. */
  #recordFailure(error: Error): Error {
    this.#failure ??= error;
    for (const socket of this.#sockets) socket.destroy(this.#failure);
    return this.#failure;
  }
}

const toError = (error: unknown): Error =>
  Object.assign(new Error(describeStorageError(error)), { code: getErrorCode(error) });
