import { expect, test } from 'vitest';
import { describeOutcome } from './outcome.ts';

const createOpponent = (place, fewestLeft, end, timeMs = 0) => ({
  name: 'Ada',
  tag: 0,
  kind: 'player',
  isYou: false,
  place,
  fewestLeft,
  end,
  scored: { timeMs },
});
const createViewer = (...result) => ({ ...createOpponent(...result), isYou: true });

test.for([
  [
    [createViewer(2, 9, 'decided'), createOpponent(1, 0, 'cleared', 83_250)],
    'Ada won: Ada cleared the board first, in 1:23.2.',
  ],
  [
    [createViewer(1, 4, 'decided'), createOpponent(2, 9, 'finished')],
    'You won!: You got down to 4 cards, and Ada finished on 9.',
  ],
  [
    [createViewer(2, 9, 'time'), createOpponent(1, 1, 'time')],
    'Ada won: Time ran out. Ada got down to 1 card, and you to 9.',
  ],
  [
    [createViewer(1, 4, 'finished', 1000), createOpponent(2, 4, 'finished', 1030)],
    'You won!: Both got down to 4 cards, but you got there less than 0.1 s sooner.',
  ],
  [
    [createViewer(1, 4, 'finished', 2210), createOpponent(2, 4, 'finished', 2890)],
    'You won!: Both got down to 4 cards, but you got there 0.6 s sooner.',
  ],
  [
    [createViewer(1, 28, 'time'), createOpponent(1, 28, 'time')],
    'A dead heat: Level on 28 cards left, and on time.',
  ],
  [
    [
      createViewer(2, 0, 'cleared', 90_000),
      { ...createOpponent(1, 0, 'cleared', 80_000), kind: 'ghost', tag: 2 },
    ],
    'Ada#2’s ghost won: Ada#2’s ghost cleared the board first, in 1:20.0.',
  ],
  [
    [createViewer(null, 28, 'void'), createOpponent(null, 28, 'void')],
    'Match called off: Neither player made a move in time, so it does not count and no rating changes.',
  ],
  [
    [createViewer(null, 28, 'void'), { ...createOpponent(null, 28, 'void'), moves: ['draw'] }],
    'Match called off: You made no move in time, so it does not count and no rating changes.',
  ],
  [
    [createViewer(1, 0, 'cleared', 60_000), createOpponent(2, 9, 'decided')],
    'You won!: You cleared the board first, in 1:00.0.',
  ],
  [
    [createOpponent(1, 4, 'decided'), { ...createOpponent(2, 9, 'finished'), name: 'Ben' }],
    'Ada won: Ada got down to 4 cards, and Ben finished on 9.',
  ],
])('describeOutcome, case %#', ([racers, expected]) => {
  const { headline, explanation } = describeOutcome(racers);
  expect(`${headline}: ${explanation}`.replace(/[\u2068\u2069]/g, '')).toBe(expected);
});
