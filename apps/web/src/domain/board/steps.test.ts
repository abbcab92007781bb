import type { BoardMove } from '@pyramid/core/rules';
import { expect, test } from 'vitest';
import { describeStep, splitIntoSteps } from './steps.ts';

test('each step is one removal with its preceding draws and resets', () => {
  const moves: BoardMove[] = ['Kd', 'draw', 'draw', 'reset', 'draw', 'draw', 'draw', '3c+Th', 'draw', 'Ks'];
  expect(splitIntoSteps(moves).map((step) => describeStep(step).replaceAll('\ufe0e', ''))).toEqual([
    'take K♦',
    'draw twice, then turn the waste over, then draw 3 times, then pair 3♣ with 10♥',
    'draw, then take K♠',
  ]);
});
