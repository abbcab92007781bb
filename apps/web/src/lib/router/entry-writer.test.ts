import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let writer;
const getWrittenUrls = () => history.replaceState.mock.calls.map(([, , url]) => url);

beforeEach(async () => {
  vi.useFakeTimers();
  vi.stubGlobal('history', { replaceState: vi.fn() });
  vi.stubGlobal('scrollY', 0);
  vi.resetModules();
  writer = await import('./entry-writer.ts');
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

test('3000 writes in 30 s make at most 80 history updates, and the last URL is written', () => {
  for (let index = 1; index <= 3000; index++) {
    writer.writeEntry(`/${index}`);
    vi.advanceTimersByTime(10);
  }
  expect(getWrittenUrls().length).toBeLessThanOrEqual(80);
  vi.runAllTimers();
  expect(getWrittenUrls().at(-1)).toBe('/3000');
});

test('a deferred URL is readable, and is not written after cancelEntryWrite', () => {
  for (let index = 1; index <= 21; index++) writer.writeEntry(`/${index}`);
  writer.scheduleEntryWrite();
  expect(writer.getEntryUrl()).toBe('/21');
  writer.cancelEntryWrite();
  vi.runAllTimers();
  expect(getWrittenUrls().at(-1)).toBe('/20');
});
