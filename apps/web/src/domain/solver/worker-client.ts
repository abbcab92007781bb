import type { SolverResponse, SolverRequest, SolverMethod, SolverMessage } from './solver.worker.ts';

/** Workers are reused, so that only the first request waits for the script to load. */
const idleWorkers: Worker[] = [];
const MAX_IDLE_WORKERS = 2;

/** An aborted search gets this long to finish, because most finish faster than a new worker starts. */
const TERMINATE_DELAY_MS = 250;

/** Rejects when `signal` aborts, or when the solver cannot be loaded. */
export function callSolver<T extends SolverMethod>(
  method: T,
  request: SolverRequest<T>,
  signal: AbortSignal,
): Promise<SolverResponse<T>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker =
      idleWorkers.pop() ?? new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
    let terminateTimer: number | undefined;

    // A search is synchronous, so only terminating the worker stops it.
    const abortRequest = (cause: Event): void => {
      terminateTimer = window.setTimeout(() => worker.terminate(), TERMINATE_DELAY_MS);
      reject(new Error(`Solver request method=${method} was aborted or its worker failed`, { cause }));
    };
    signal.addEventListener('abort', abortRequest);
    worker.onerror = abortRequest;
    worker.onmessage = ({ data }: MessageEvent<SolverResponse<T>>) => {
      signal.removeEventListener('abort', abortRequest);
      clearTimeout(terminateTimer);
      if (idleWorkers.length < MAX_IDLE_WORKERS) idleWorkers.push(worker);
      else worker.terminate();
      resolve(data);
    };
    worker.postMessage({ method, request } satisfies SolverMessage);
  });
}
