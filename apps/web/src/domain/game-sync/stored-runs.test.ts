import { CARDS, formatDeck, maskUnseenCards } from '@pyramid/core/rules';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { estimateServerTime, storedRuns } from './stored-runs.ts';

const KEY = 'pyramid.open-runs';

/** The format that 0.1.0 wrote. Never change it. */
const VERSION_1 = {
  version: 1,
  id: 'game',
  rules: 'pyramid',
  day: '2030-01-01',
  startsAt: 1000,
  endsAt: 90_000,
  serverTime: 5000,
  deviceTime: 700_000,
  playerId: 'me',
  deck: formatDeck(maskUnseenCards(CARDS, 29)),
  moves: ['draw'],
  pending: ['6d+7s', 'draw', 'undo'],
};

const storage = new Map();
const readStoredIds = () => JSON.parse(storage.get(KEY)).map(({ id }) => id);

beforeEach(() => {
  storage.clear();
  vi.stubGlobal('localStorage', { getItem: storage.get.bind(storage), setItem: storage.set.bind(storage) });
});
afterEach(() => vi.useRealTimers());

test('parses version 1', () => {
  storage.set(KEY, JSON.stringify([VERSION_1]));
  expect(storedRuns.find('game')).toEqual(VERSION_1);
});

test.each([
  { version: 2 },
  { rules: 'klondike' },
  { deck: 'As' },
  { moves: null },
  { pending: ['reset'] },
  { pending: [7] },
  { endsAt: 'soon' },
])('a run with %o is skipped, and left in storage', (invalidFields) => {
  storage.set(KEY, JSON.stringify([{ ...VERSION_1, ...invalidFields }]));
  expect(storedRuns.getAll()).toEqual([]);
  storedRuns.put({ ...VERSION_1, id: 'next' });
  expect(readStoredIds()).toEqual(['next', 'game']);
});

test.each(['', '{', '{}', '[null, 3]'])('the stored text %j yields no run', (text) => {
  storage.set(KEY, text);
  expect(storedRuns.getAll()).toEqual([]);
});

test('evicts the least recently written runs', () => {
  for (const id of 'abcdefag') storedRuns.put({ ...VERSION_1, id });
  expect(readStoredIds().join('')).toBe('gafedc');
});

test.each([
  [702_000, 7000],
  [0, 5000],
  [9_000_000, 90_000],
])('deviceTime=%i gives an estimated server time of %i', (deviceTime, serverTime) => {
  vi.setSystemTime(deviceTime);
  expect(estimateServerTime(VERSION_1)).toBe(serverTime);
});
