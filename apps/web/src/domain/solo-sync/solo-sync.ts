import { ApiError, callApi } from '../../lib/api/client.ts';
import { requestPersistentStorage } from '../../lib/storage/persistence.ts';
import { resultEvents } from '../saved-games/result-log.ts';
import { hasResults } from '../saved-games/results.ts';
import { loadAllGames } from '../saved-games/all-saves.ts';
import { me } from '../session/me.svelte.ts';
import { exchangeResults } from './result-exchange.ts';
import { changeOwner, loadSyncState, releaseSignedOutOwner } from './result-owner.ts';

const RETRY_DELAY_MS = 60_000;

/** Returns the id of the player whom the stored results belong to, or null if they must not be sent. */
async function resolveOwner(): Promise<string | null> {
  if (me.player === undefined) await me.refreshPlayer();
  const { ownerId } = loadSyncState();
  if (me.player?.id === ownerId) return ownerId;
  if (me.player === null && ownerId === null && !hasResults()) return null;

  // `me` may be stale, and `refreshPlayer` hides a failure, so a second response must confirm it.
  await me.refreshPlayer();
  const playerId = (await callApi('GET /me')).player?.id ?? null;
  if (me.player === undefined || playerId !== (me.player?.id ?? null)) return null;
  if (me.isSignedOut) {
    releaseSignedOutOwner();
    return null;
  }

  if (playerId !== loadSyncState().ownerId) changeOwner(playerId);
  // The new guest triggers the next sync. On /sign-in it would only be a player to replace.
  if (playerId === null && hasResults() && location.pathname !== '/sign-in') await me.continueAsGuest();
  return playerId;
}

async function syncResults(): Promise<void> {
  if (hasResults() || loadAllGames().some(({ log }) => log.length > 0)) requestPersistentStorage();
  const playerId = await resolveOwner();
  if (playerId !== null) await exchangeResults(playerId);
}

/** Keeps this device's solo results merged with its player's on the server. Call it once. */
export function startSoloSync(): void {
  let isRunning = false;
  let isRequested = false;
  let retryTimer: number | undefined;

  async function runRequestedSyncs(): Promise<void> {
    isRunning = true;
    clearTimeout(retryTimer);
    while (isRequested) {
      isRequested = false;
      // Without the lock, two tabs could create a guest each. Plain http has no `locks`.
      await ('locks' in navigator ? navigator.locks.request('solo-sync', syncResults) : syncResults()).catch(
        handleError,
      );
    }
    isRunning = false;
  }

  function handleError(error: unknown): void {
    // Blocked storage makes `locks` reject with a DOMException.
    if (error instanceof DOMException) return;
    if (!(error instanceof ApiError)) {
      reportError(error);
      return;
    }
    isRequested = false;
    if (error.isTransient || error.code === 'too-many')
      retryTimer = window.setTimeout(requestSync, RETRY_DELAY_MS);
    else void me.refreshPlayer();
  }

  function requestSync(): void {
    isRequested = true;
    if (!isRunning) void runRequestedSyncs();
  }

  // A running sync sends the results that are added meanwhile, and its own writes must not start another.
  resultEvents.addEventListener('change', () => isRunning || requestSync());
  me.onPlayerChange(requestSync);
  addEventListener('online', requestSync);
  document.addEventListener('visibilitychange', () => document.hidden || requestSync());
  requestSync();
}
