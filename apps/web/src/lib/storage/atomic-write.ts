import { readStored, writeStored } from './storage.ts';
import { isPersisted, listStoredKeys } from './stored-keys.ts';

/**
 * Calls `writeValues` and returns its result. If localStorage rejects any of its writes, all of them are reverted and
 * the result is undefined.
 */
export function writeAtomically<Value>(writeValues: () => Value): Value | undefined {
  const previousTexts = new Map(listStoredKeys('').map((key) => [key, readStored(key)]));
  const getPreviousText = (key: string): string => previousTexts.get(key) ?? '';
  const value = writeValues();
  const changedKeys = listStoredKeys('').filter((key) => readStored(key) !== getPreviousText(key));
  if (changedKeys.every(isPersisted)) return value;
  for (const key of changedKeys) writeStored(key, getPreviousText(key));
  return undefined;
}
