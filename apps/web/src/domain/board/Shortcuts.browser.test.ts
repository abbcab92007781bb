import { afterEach, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-svelte';
import Shortcuts from './Shortcuts.svelte';

afterEach(() => vi.useRealTimers());

test.for([
  ['10', 'T'],
  ['1', 'A'],
  ['1q', 'AQ'],
  ['310', '3T'],
  ['110', 'AT'],
])('typing %s picks the ranks %s', async ([keys, expectedRanks]) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let pickedRanks = '';
  const commands = Object.fromEntries(
    ['A', '3', 'T', 'Q'].map((rank) => [rank, () => (pickedRanks += rank)]),
  );
  await render(Shortcuts, { commands });
  for (const key of keys) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  vi.runAllTimers();
  expect(pickedRanks).toBe(expectedRanks);
});
