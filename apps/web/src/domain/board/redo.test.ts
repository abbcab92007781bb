import type { Move } from '@pyramid/core/rules';
import { expect, test } from 'vitest';
import { getRedoMove } from './redo.ts';

test.each([
  ['draw Kd', undefined],
  ['draw Kd undo', 'Kd'],
  ['draw Kd undo undo', 'draw'],
  ['draw Kd undo undo draw', 'Kd'],
  ['draw Kd undo undo draw Kd', undefined],
  ['draw Kd undo undo Ks', undefined],
  ['draw Kd undo undo Ks undo', 'Ks'],
])('after "%s", redo is %s', (log, move) => {
  expect(getRedoMove(log.split(' ') as Move[])).toBe(move);
});
