// Separate from saves.ts, which is in the first load.
import { unwrapResult } from '@pyramid/core/rules';
import { readStored } from '../../lib/storage/storage.ts';
import { listStoredKeys } from '../../lib/storage/stored-keys.ts';
import { isInProgress, parseRecord, replayRecord, type SoloRecord } from './record.ts';
import { SAVE_KEY_PREFIX } from './saves.ts';

export const loadAllGames = (): SoloRecord[] =>
  listStoredKeys(SAVE_KEY_PREFIX).flatMap((key) => parseRecord(readStored(key)) ?? []);

export const isRecordInProgress = (record: SoloRecord): boolean =>
  isInProgress(unwrapResult(replayRecord(record)));
