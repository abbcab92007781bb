import { unwrapResult } from '@pyramid/core/rules';
import { replayRecord } from '../../domain/saved-games/record.ts';
import { recordResult } from '../../domain/saved-games/result-log.ts';
import { loadResults } from '../../domain/saved-games/results.ts';
import { loadAllGames } from '../../domain/saved-games/all-saves.ts';
import { isMigratedLoss } from '../../domain/saved-games/solo-game.svelte.ts';

/** Records the loss of each saved game that release 0.1.0 left lost and uncounted. */
export function recordMigratedLosses(): void {
  const recordedIds = new Set(loadResults().map(({ id }) => id));
  for (const record of loadAllGames())
    if (!recordedIds.has(record.id) && isMigratedLoss(record, unwrapResult(replayRecord(record))))
      recordResult(record, false);
}
