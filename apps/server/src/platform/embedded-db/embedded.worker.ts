import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PGlite, protocol } from '@electric-sql/pglite';
import { getErrorMessage } from '../errors/user-error.ts';
import { getErrorCode } from '../files/storage-error.ts';
import { openDurablePglite } from './durable-pglite.ts';
import { createFailureDetection } from './failure-detection.ts';
import { executeProtocolMessages } from './wire-protocol.ts';

export interface WorkerData {
  directory: string;
  /** A snapshot that is read once and deleted, and so needs no fsync. */
  isTemporary: boolean;
  /** One shared counter, which changes for as long as the thread makes progress. */
  progressCounter: Int32Array;
}
export type WorkerRequest = { openSocket: MessagePort } | { suspend: MessagePort } | 'stop';
/** After a failure, the thread exits. */
export type WorkerReport = 'ready' | { failure: { message: string; code: string } };

const MAINTENANCE_INTERVAL_MS = 60_000;
const PROGRESS_INTERVAL_MS = 1000;

const { directory, isTemporary, progressCounter } = workerData as WorkerData;
const reportProgress = (): void => void Atomics.add(progressCounter, 0, 1);
setInterval(reportProgress, PROGRESS_INTERVAL_MS);

/** Ends this thread without a response or a checkpoint. The next start recovers from the write-ahead log. */
function exitWithFailure(error: unknown): never {
  const failure = { message: getErrorMessage(error), code: getErrorCode(error) };
  parentPort?.postMessage({ failure } satisfies WorkerReport);
  // PGlite would catch an exception, but cannot catch the termination of its thread.
  process.exit(1);
}

const { options, explainError } = createFailureDetection({
  onFailure: exitWithFailure,
  onFileOperation: reportProgress,
});
const pglite = await (
  isTemporary ? PGlite.create(directory, options) : openDurablePglite(directory, options)
).catch((error: unknown) => exitWithFailure(explainError(error)));
const executeSql = (sql: string): unknown => executeProtocolMessages(pglite, protocol.serialize.query(sql));
let nextMaintenanceAt = performance.now() + MAINTENANCE_INTERVAL_MS;
let suspensionCount = 0;

function serveConnection(port: MessagePort): void {
  // All connections share one session, so a new one must not inherit what a dropped one left.
  executeSql('ROLLBACK');
  executeSql('DISCARD ALL');
  port.on('message', (request: Uint8Array) => {
    const response = executeProtocolMessages(pglite, request);
    port.postMessage(response);
    if (isIdleAfter(response) && suspensionCount === 0 && performance.now() > nextMaintenanceAt)
      runMaintenance();
  });
}

/** A response ends with ReadyForQuery, whose last byte is "I" outside a transaction. */
const isIdleAfter = (response: Uint8Array): boolean => response.at(-1) === 'I'.charCodeAt(0);

/** PGlite has no background processes. Without this, dead rows and the write-ahead log would only grow. */
function runMaintenance(): void {
  executeSql('VACUUM');
  executeSql('CHECKPOINT');
  nextMaintenanceAt = performance.now() + MAINTENANCE_INTERVAL_MS;
}

function suspendMaintenance(port: MessagePort): void {
  suspensionCount += 1;
  // A port with no message listener never emits `close`.
  port.on('message', () => null).on('close', () => (suspensionCount -= 1));
  port.postMessage('suspended');
}

parentPort?.on('message', (request: WorkerRequest) => {
  if (request === 'stop') void pglite.close().then(() => process.exit());
  else if ('suspend' in request) suspendMaintenance(request.suspend);
  else serveConnection(request.openSocket);
});
parentPort?.postMessage('ready' satisfies WorkerReport);
