// Separate from storage.ts, which is in the first load.
import { memoryFallback } from './storage.ts';

/** Whether every value that this tab wrote is in localStorage, and so survives a reload. */
export const isAllPersisted = (): boolean => memoryFallback.size === 0;

export const isPersisted = (key: string): boolean => !memoryFallback.has(key);

export function listStoredKeys(prefix: string): string[] {
  const keys = new Set(memoryFallback.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // localStorage is blocked, so memoryFallback holds all keys.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}
