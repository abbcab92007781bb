import type { PGliteOptions } from '@electric-sql/pglite';
import { getErrorCode, isStorageError } from '../files/storage-error.ts';
import { createModulePatch, type EmscriptenModule, REQUEST_ENTRY_POINTS } from './module-patch.ts';

interface FailureHandlers {
  /** Must end the thread, because PGlite's memory is no longer consistent with its files. */
  readonly onFailure: (error: unknown) => never;
  readonly onFileOperation: () => void;
}

interface FailureDetection {
  readonly options: PGliteOptions;
  /** Replaces an error of PGlite's, which names no cause, with PostgreSQL's fatal log message if there is one. */
  readonly explainError: (error: unknown) => unknown;
}

/** The exit status with which PGlite unwinds the stack after an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;
const DESCRIPTOR_RETRY_COUNT = 100;
const DESCRIPTOR_RETRY_DELAY_MS = 10;

/** Returns the options that make PGlite call `onFailure` instead of continuing after a failure. */
export function createFailureDetection({ onFailure, onFileOperation }: FailureHandlers): FailureDetection {
  let fatalMessage: string | undefined;
  const recordFatalMessage = (logLine: string): boolean => {
    fatalMessage ??= /^[^"]*?\b(?:FATAL|PANIC): {2}(.*)/.exec(logLine)?.[1];
    return false;
  };
  const explainError = (error: unknown): unknown =>
    fatalMessage === undefined ? error : new Error(describeFatalMessage(fatalMessage));

  const failureDetection = createModulePatch('failure-detection', (module) => {
    detectCrashes(module, (error) => onFailure(explainError(error)));
    detectStorageErrors(module, { onFailure, onFileOperation });
  });
  return { options: { extensions: { failureDetection }, onStderr: recordFatalMessage }, explainError };
}

const describeFatalMessage = (message: string): string =>
  message.includes('incompatible with server')
    ? 'another version of PGlite wrote its files. Run `pyramid backup` with the release that wrote them, ' +
      'then `pyramid restore` with this one into an empty DATA_DIR.'
    : `PostgreSQL reported "${message}". If that recurs, restore a backup into an empty DATA_DIR.`;

/**
 * PGlite discards every exception from PostgreSQL, including its abort after a PANIC, and still sends ReadyForQuery.
 * `pg` reads such a response as a success with no rows. If the request was not consumed, PGlite loops forever instead.
 */
function detectCrashes(module: EmscriptenModule, onFailure: FailureHandlers['onFailure']): void {
  for (const name of REQUEST_ENTRY_POINTS) {
    const callEntryPoint = module[name];
    module[name] = () => {
      try {
        return callEntryPoint();
      } catch (error) {
        const { status } = error as { status?: number };
        if (name === '_PostgresMainLoopOnce' && status === SQL_ERROR_STATUS) throw error;
        return onFailure(error);
      }
    };
  }
}

/**
 * PostgreSQL could survive some storage errors, but Emscripten's file system cannot: it caches a file whose creation
 * failed, and from then on reports that the file exists.
 */
function detectStorageErrors({ NODEFS }: EmscriptenModule, handlers: FailureHandlers): void {
  const { tryFSOperation } = NODEFS;
  NODEFS.tryFSOperation = (operation) =>
    tryFSOperation(() => {
      handlers.onFileOperation();
      try {
        return retryOnDescriptorShortage(operation);
      } catch (error) {
        if (isStorageError(error)) handlers.onFailure(error);
        throw error;
      }
    });
}

/** A burst of requests for static files can briefly use the descriptors that the connection limit reserves. */
function retryOnDescriptorShortage<Result>(operation: () => Result): Result {
  for (let retryCount = 0; ; retryCount += 1) {
    try {
      return operation();
    } catch (error) {
      if (getErrorCode(error) !== 'EMFILE' || retryCount === DESCRIPTOR_RETRY_COUNT) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, DESCRIPTOR_RETRY_DELAY_MS);
    }
  }
}
