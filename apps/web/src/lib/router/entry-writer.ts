// Safari throws after 100 history updates in 30 s. These values allow 80, which leaves the rest for navigations.
const WRITE_INTERVAL_MS = 500;
const MAX_BURST_WRITES = 20;

/** Each write advances this by WRITE_INTERVAL_MS, as in a leaky bucket. */
let bucketEmptyAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let pendingUrl: string | undefined;

/** The URL of the current history entry, including a write that is still deferred. */
export const getEntryUrl = (): string => pendingUrl ?? location.href;

export function cancelEntryWrite(): void {
  clearTimeout(timer);
  timer = pendingUrl = undefined;
}

/** Writes the scroll offset, and any deferred URL, to the current history entry without throttling. */
export function flushEntryWrite(): void {
  bucketEmptyAt = Math.max(bucketEmptyAt, performance.now()) + WRITE_INTERVAL_MS;
  history.replaceState({ ...(history.state as object | null), scrollTop: scrollY }, '', pendingUrl);
  cancelEntryWrite();
}

/** Calls `flushEntryWrite` after WRITE_INTERVAL_MS, unless a call is already scheduled. */
export function scheduleEntryWrite(): void {
  timer ??= setTimeout(flushEntryWrite, WRITE_INTERVAL_MS);
}

/** Writes the scroll offset and `url` to the current history entry, at once unless writes are frequent. */
export function writeEntry(url: string): void {
  pendingUrl = url;
  if (bucketEmptyAt - performance.now() > (MAX_BURST_WRITES - 1) * WRITE_INTERVAL_MS) scheduleEntryWrite();
  else flushEntryWrite();
}
