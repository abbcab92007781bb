import type { Server } from 'node:net';

/** For the database's files or connections, the worker threads, and the static files being sent. */
const RESERVED_DESCRIPTOR_COUNT = 256;

interface DiagnosticReport {
  /** Absent on Windows. */
  userLimits?: { open_files: { soft: number | 'unlimited' } };
}

/**
 * How many connections the limit on open files allows. Call it before starting a worker thread, because Node exposes
 * that limit only in its diagnostic report, which waits for every thread.
 */
export function getMaxConnectionCount(): number {
  const descriptorLimit = (process.report.getReport() as DiagnosticReport).userLimits?.open_files.soft;
  if (typeof descriptorLimit !== 'number') return Infinity;
  return Math.max(descriptorLimit - RESERVED_DESCRIPTOR_COUNT, Math.floor(descriptorLimit / 4));
}

/** Makes `server` close each new connection beyond `maxConnectionCount`. */
export function limitConnections(
  server: Server,
  maxConnectionCount: number,
  logWarning: (message: string) => void,
): void {
  server.maxConnections = maxConnectionCount;
  server.on('drop', () =>
    logWarning(
      `Refused a connection, because ${maxConnectionCount} are open. ` +
        'To accept more, raise the limit on open files (ulimit -n, or LimitNOFILE under systemd).',
    ),
  );
}
