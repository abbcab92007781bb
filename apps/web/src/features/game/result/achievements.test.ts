import { expect, test } from 'vitest';
import { listAchievements } from './achievements.ts';

const racer = { fewestLeft: 0, scored: { moves: 47, timeMs: 61_290 }, place: 1, wins: 2 };

test.for([
  [{ par: 47 }, ['Par: No win is shorter']],
  [{ par: 46 }, []],
  [{ previousBestMs: 65_410 }, ['Personal best: 4.2 s faster']],
  [{ previousBestMs: 61_290 }, []],
  [{ previousBestMs: null }, []],
  [{ standing: { rank: 1, total: 3 } }, ['First place: Ahead of 2 players']],
  [{ standing: { rank: 1, total: 1 } }, []],
  [{ streak: 5 }, ['5-day streak: Keep it going tomorrow']],
  [{ rivalWins: 1 }, ['2–1: You lead the series']],
  [{ rivalWins: 2 }, ['2–2: You level the series']],
  [{ rivalWins: 1, racer: { ...racer, place: 2 } }, []],
  [{ par: 47, previousBestMs: 90_000, streak: 5, racer: { ...racer, fewestLeft: 1 } }, []],
])('listAchievements, case %#', ([facts, expected]) => {
  const achievements = listAchievements({ racer, ...facts });
  expect(achievements.map(({ title, detail }) => `${title}: ${detail}`)).toEqual(expected);
});
