/** Less than the 10 s after which Docker sends SIGKILL. */
const SHUTDOWN_TIMEOUT_MS = 8000;

/**
 * Resolves on SIGINT or SIGTERM, and starts the shutdown timeout. The listeners are not removed, because under npm
 * Ctrl-C arrives twice and the second must not abort the shutdown.
 */
export async function waitForStopSignal(): Promise<void> {
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  startShutdownTimeout();
}

/** Kills the process after `SHUTDOWN_TIMEOUT_MS`. That loses no acknowledged move, because each is already on disk. */
export function startShutdownTimeout(): void {
  setTimeout(() => {
    console.error(
      `pyramid: Killing the process, because its shutdown exceeded ${SHUTDOWN_TIMEOUT_MS / 1000} s.`,
    );
    // `process.exit` waits for a thread that is blocked in a system call, as on an unresponsive disk.
    process.kill(process.pid, 'SIGKILL');
    // Reached only by process 1 of a container, which ignores its own SIGKILL.
    process.exit(1);
  }, SHUTDOWN_TIMEOUT_MS).unref();
}
