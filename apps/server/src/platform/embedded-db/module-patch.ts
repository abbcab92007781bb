import type { Extension } from '@electric-sql/pglite';

/** The WebAssembly functions through which PGlite executes a request. */
export const REQUEST_ENTRY_POINTS = [
  '_PostgresMainLoopOnce',
  '_PostgresMainLongJmp',
  '_PostgresSendReadyForQueryIfNecessary',
  '_pgl_pq_flush',
] as const;

/** The patched members of PGlite's Emscripten module. They are not public, so check them on each upgrade of PGlite. */
export interface EmscriptenModule extends Record<(typeof REQUEST_ENTRY_POINTS)[number], () => unknown> {
  /** The part of Emscripten's file system that reaches Node's. */
  NODEFS: {
    realPath(node: unknown): string;
    /** Runs every call to `node:fs`, and converts a system error to an errno. */
    tryFSOperation: <Result>(operation: () => Result) => Result;
    stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  };
}

/** Returns an extension that calls `patchModule` before PostgreSQL starts. */
export const createModulePatch = (
  name: string,
  patchModule: (module: EmscriptenModule) => void,
): Extension => ({
  name,
  setup: (_, options: { preRun?: unknown[] }) =>
    Promise.resolve({ emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), patchModule] } }),
});
