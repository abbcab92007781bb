import type { PGlite } from '@electric-sql/pglite';

/**
 * Returns PGlite's response to wire-protocol messages. `execProtocolRawSync` is unsuitable: it also parses every row,
 * and retains them all.
 */
export function executeProtocolMessages(pglite: PGlite, request: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  // All the work is done before this returns. Each part is a view of memory that PGlite goes on to reuse.
  void pglite.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (part) => parts.push(part.slice()),
  });
  // Copied, because posting a pooled Buffer to the other thread would transfer its whole pool.
  return new Uint8Array(Buffer.concat(parts));
}
