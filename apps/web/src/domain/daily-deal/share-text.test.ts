import { getRuleSet } from '@pyramid/core/rules';
import { expect, test } from 'vitest';
import { formatWait } from '../../lib/i18n/dates.ts';
import { addMonths, listMonthDays, getIsoWeekday } from '../../lib/time/calendar.ts';
import { buildShareText } from './share-text.ts';

test('months have their days, in leap years too', () => {
  expect([addMonths('2027-01', -1), addMonths('2027-12', 1)]).toEqual(['2026-12', '2028-01']);
  expect(['2027-02', '2028-02', '2028-03'].map((month) => listMonthDays(month).at(-1))).toEqual([
    '2027-02-28',
    '2028-02-29',
    '2028-03-31',
  ]);
  expect(['2027-01-03', '2027-01-04'].map(getIsoWeekday)).toEqual([7, 1]);
});

test('a wait is rounded up', () => {
  expect([0, 61_000, 3_599_000, 3_660_001].map(formatWait)).toEqual([
    '1 min',
    '2 min',
    '1 h 0 min',
    '1 h 2 min',
  ]);
});

test('the share text has the score and the daily’s link, and no link to the run', () => {
  const you = { rank: 23, gameId: 'secret', fewestLeft: 0, moves: 54, undos: 1, timeMs: 83_900 };
  const leaderboard = { day: '2027-01-02', total: 120, par: 47, you };
  expect(buildShareText(getRuleSet('pyramid'), leaderboard, 'https://pyramid.example').split('\n')).toEqual([
    'Pyramid Race: the Pyramid daily of 2027-01-02',
    '▲ Cleared in 1:23 (54 moves, par 47)',
    '23rd of 120',
    'https://pyramid.example/daily?variant=pyramid',
  ]);
  expect(buildShareText(getRuleSet('giza'), leaderboard, '')).toContain('(1 undo)');
  expect(
    buildShareText(getRuleSet('giza'), { ...leaderboard, you: { ...you, fewestLeft: 4 } }, ''),
  ).toContain('△ 4 cards left');
});
