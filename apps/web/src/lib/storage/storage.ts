/** Holds the values that blocked or full localStorage rejected, until the tab closes. */
export const memoryFallback = new Map<string, string>();

/** Returns '' if `key` has no value. */
export function readStored(key: string): string {
  try {
    return memoryFallback.get(key) ?? localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

export function writeStored(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    memoryFallback.delete(key);
  } catch {
    memoryFallback.set(key, text);
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Returns the unvalidated fields of a parsed JSON value, or {} if it has none. */
export const toFields = (value: unknown): Record<string, unknown> => ({ ...(value as object) });

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
