import { MAX_SOLO_RESULT_VALUE, MAX_SOLO_RESULTS, SOLO_RESULTS_PER_REQUEST } from '@pyramid/core/limits';
import type { SoloResult } from '@pyramid/core/protocol';
import { callApi } from '../../lib/api/client.ts';
import {
  type GameResult,
  loadResults,
  markUnsynced,
  mergeResults,
  normalizeResult,
  replaceResults,
} from '../saved-games/results.ts';
import { loadSyncState, saveSyncState } from './result-owner.ts';

/** Whether the server's schema accepts `result`. One invalid result would fail its whole request. */
function isUploadable(result: GameResult): boolean {
  const { deck, moves, timeMs, par = 0 } = result;
  const normalized = normalizeResult(result);
  return (
    normalized !== undefined &&
    normalized.deck === deck &&
    Math.max(moves, timeMs, par) <= MAX_SOLO_RESULT_VALUE
  );
}

const listPendingResults = (): GameResult[] =>
  loadResults().filter((result) => !result.synced && isUploadable(result));

const markSynced = (result: SoloResult): GameResult => ({ ...result, version: 1, synced: true });

/** Sends and receives pages until none is left. Returns `totalCount`, or undefined if the owner has changed. */
async function exchangePages(playerId: string): Promise<number | undefined> {
  for (;;) {
    const { ownerId, cursor } = loadSyncState();
    if (ownerId !== playerId) return undefined;
    const results = listPendingResults().slice(0, SOLO_RESULTS_PER_REQUEST);
    const response = await callApi('POST /solo-results/sync', { body: { playerId, cursor, results } });
    if (loadSyncState().ownerId !== playerId) return undefined;
    mergeResults([...results, ...response.results].map(markSynced));
    saveSyncState({ ownerId, cursor: response.cursor });
    if (!response.hasMore && listPendingResults().length === 0) return response.totalCount;
  }
}

/** Merges the stored results with the server's, in both directions. `playerId` must be their owner. */
export async function exchangeResults(playerId: string): Promise<void> {
  const serverCount = await exchangePages(playerId);
  const results = loadResults();
  const syncedCount = Math.min(results.filter(({ synced }) => synced).length, MAX_SOLO_RESULTS);
  if (serverCount === undefined || serverCount === syncedCount) return;
  // One side has lost results, as after the restore of an older backup, so everything is exchanged again.
  replaceResults(results.map(markUnsynced));
  saveSyncState({ ownerId: playerId, cursor: 0 });
  await exchangePages(playerId);
}
