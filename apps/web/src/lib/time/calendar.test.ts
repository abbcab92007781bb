import { expect, test } from 'vitest';
import { isValidDay } from './calendar.ts';

test.for([
  ['2028-02-29', true],
  ['2027-02-29', false],
  ['2027-13-01', false],
  ['2027-01', false],
  ['0000-01-01', false],
  ['banana', false],
])('isValidDay(%s) is %s', ([text, expected]) => {
  expect(isValidDay(text)).toBe(expected);
});
