import { readStored, writeStored } from './storage.ts';

const REQUESTED_AT_KEY = 'pyramid.persistence-requested-at';
/** Firefox prompts on each request, and other browsers may grant a later one after refusing the first. */
const REQUEST_INTERVAL_MS = 5 * 24 * 3_600_000;

/** Asks the browser to exempt this site's storage from eviction. Plain http has no `navigator.storage`. */
export function requestPersistentStorage(): void {
  if (!('storage' in navigator) || Date.now() - Number(readStored(REQUESTED_AT_KEY)) < REQUEST_INTERVAL_MS)
    return;
  writeStored(REQUESTED_AT_KEY, String(Date.now()));
  navigator.storage.persist().catch(() => false);
}
