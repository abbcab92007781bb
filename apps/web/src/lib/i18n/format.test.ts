import { expect, test } from 'vitest';
import { formatDuration, formatOrdinal } from './format.ts';

test.each([
  [-500, '0:00'],
  [59_999, '0:59'],
  [760_000, '12:40'],
  [3_723_000, '1:02:03'],
])('formats %i ms as %s', (ms, text) => {
  expect(formatDuration(ms)).toBe(text);
});

test('truncates tenths instead of rounding up', () => {
  expect(formatDuration(7_990, { tenths: true })).toBe('0:07.9');
});

test('formatOrdinal selects the English suffix', () => {
  expect([1, 2, 3, 4, 12, 23].map(formatOrdinal)).toEqual(['1st', '2nd', '3rd', '4th', '12th', '23rd']);
});
