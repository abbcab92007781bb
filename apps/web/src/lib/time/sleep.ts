// `performance.now()` can stop while a device sleeps, and `Date.now()` does not. A change to the system clock looks the
// same, so listeners must ask the server for the time.

/** A smaller difference between the two clocks is attributed to their precision. */
const MIN_JUMP_MS = 2000;
const CHECK_INTERVAL_MS = 500;

const getClockOffsetMs = (): number => Date.now() - performance.now();

let lastOffsetMs = getClockOffsetMs();
let sleptMs = 0;

/** Like `performance.now()`, but includes the time that the device has slept. It never decreases. */
export function getElapsedMs(): number {
  const offsetMs = getClockOffsetMs();
  if (offsetMs - lastOffsetMs >= MIN_JUMP_MS) sleptMs += offsetMs - lastOffsetMs;
  lastOffsetMs = offsetMs;
  return performance.now() + sleptMs;
}

/** Calls `listener` after each sleep. A laptop may wake without any DOM event, so this polls. */
export function onWake(listener: () => void): void {
  let reportedMs = sleptMs;
  setInterval(() => {
    getElapsedMs();
    if (sleptMs === reportedMs) return;
    reportedMs = sleptMs;
    listener();
  }, CHECK_INTERVAL_MS);
}
