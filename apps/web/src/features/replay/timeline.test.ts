import { formatDeck, createNumberedDeck } from '@pyramid/core/rules';
import { expect, test } from 'vitest';
import {
  getFrameAt,
  getNextMoveTime,
  getPreviousMoveTime,
  advancePosition,
  buildTimeline,
} from './timeline.ts';

const deck = formatDeck(createNumberedDeck(8));
const timeline = buildTimeline({
  rules: 'giza',
  runs: [
    { deck, moves: ['Kh', '5s+8d', 'undo'], times: [1000, 3000, 3_600_000] },
    { deck, moves: ['Kh', '5s+8d'], times: [2000, 2000] },
    { kind: 'ghost', fewestLeft: 4, scored: { moves: 26, timeMs: 2500 } },
  ],
});

test('returns the frame of the last move at or before atMs, including undos and simultaneous moves', () => {
  const getCardsLeftAt = (atMs) => timeline.tracks.map((track) => getFrameAt(track, atMs).cardsLeft);
  expect([999, 1000, 2000, 3000, 3_600_000].map(getCardsLeftAt)).toEqual([
    [52, 52, 52],
    [51, 52, 52],
    [51, 49, 52],
    [49, 49, 4],
    [51, 49, 4],
  ]);
  expect(timeline.tracks.map((track) => getFrameAt(track, 3000).board?.cardsLeft)).toEqual([
    49,
    49,
    undefined,
  ]);
});

test('returns the adjacent move time of any run, clamped to the timeline', () => {
  expect([0, 1000, 2200, 3_600_000].map((atMs) => getNextMoveTime(timeline, atMs))).toEqual([
    1000, 2000, 2500, 3_600_000,
  ]);
  expect([0, 2000, 2200].map((atMs) => getPreviousMoveTime(timeline, atMs))).toEqual([0, 1000, 2000]);
});

test('advances by elapsedMs, and skips a long idle period', () => {
  expect([12_000, 13_000, 3_599_000, 3_599_990].map((atMs) => advancePosition(timeline, atMs, 50))).toEqual([
    12_050, 3_599_000, 3_599_050, 3_600_000,
  ]);
});
