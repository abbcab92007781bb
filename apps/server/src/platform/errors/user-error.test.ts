import { expect, test } from 'vitest';
import { getErrorMessage } from './user-error.ts';

const cyclic: Record<string, unknown> = {};
cyclic.self = cyclic;

test.for([
  [new Error('No disk.'), 'No disk.'],
  [new AggregateError([new Error('First.'), new Error('Second.')]), 'First.'],
  [new AggregateError([], 'No causes.'), 'No causes.'],
  [{ name: 'ExitStatus', message: 'exit(1)' }, 'exit(1)'],
  [{ name: 'ErrnoError', errno: 51 }, "{ name: 'ErrnoError', errno: 51 }"],
  [[{ errno: 51 }], '[ { errno: 51 } ]'],
  [Object.create(null), '[Object: null prototype] {}'],
  [cyclic, '<ref *1> { self: [Circular *1] }'],
  ['unwind', 'unwind'],
  [null, 'null'],
])('getErrorMessage describes thrown value %#', ([thrownValue, expected]) => {
  expect(getErrorMessage(thrownValue)).toBe(expected);
});
