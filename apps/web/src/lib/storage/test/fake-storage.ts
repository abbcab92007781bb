import { vi } from 'vitest';

/** Replaces localStorage with an empty one whose values hold at most `quota` characters in total. */
export function stubEmptyStorage(quota = Infinity): void {
  const items: Record<string, string> = {};
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    setItem(key: string, text: string): void {
      if (Object.values({ ...items, [key]: text }).join('').length > quota)
        throw new DOMException(`Setting key=${key} exceeds quota=${quota}.`, 'QuotaExceededError');
      items[key] = text;
    },
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(items, methods));
}
