import { expect, test } from 'vitest';
import { isDecided, getPlace } from './index.ts';

const createOpenStanding = (fewestLeft, timeMs = 0) => ({ fewestLeft, timeMs, ended: false });
const createEndedStanding = (fewestLeft, timeMs = 0) => ({ fewestLeft, timeMs, ended: true });

test('places are ordered by score, then by time, and are shared on a tie', () => {
  const standings = [
    createEndedStanding(4, 1),
    createEndedStanding(2, 9),
    createEndedStanding(2, 5),
    createEndedStanding(2, 9),
  ];
  expect(standings.map((standing) => getPlace(standing, standings))).toEqual([4, 2, 1, 2]);
});

test.for([
  ['one has cleared', true, [createEndedStanding(0), createOpenStanding(9)]],
  ['the one still playing is ahead', true, [createEndedStanding(5), createOpenStanding(4)]],
  ['the one still playing is ahead on time', true, [createEndedStanding(5, 2), createOpenStanding(5, 1)]],
  ['all have ended', true, [createEndedStanding(5), createEndedStanding(9)]],
  [
    'the only open run is between a cleared run and a worse score',
    true,
    [createEndedStanding(0), createOpenStanding(3), createEndedStanding(8)],
  ],
  ['the one still playing is behind', false, [createEndedStanding(5), createOpenStanding(6)]],
  ['the one still playing is tied', false, [createEndedStanding(5, 1), createOpenStanding(5, 1)]],
  [
    'two still play for second',
    false,
    [createEndedStanding(0), createOpenStanding(2), createOpenStanding(20)],
  ],
])('when %s, decided is %s', ([, decided, standings]) => {
  expect(isDecided(standings)).toBe(decided);
});
