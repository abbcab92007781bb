import { getRuleSet } from '@pyramid/core/rules';
import { expect, test } from 'vitest';
import { buildWinMedals } from './win-medals.ts';

const buildResult = (overrides) => ({
  id: 'earlier',
  rules: 'pyramid',
  won: true,
  hinted: false,
  moves: 50,
  timeMs: 90_000,
  ...overrides,
});

/** Formats each medal as its value and title, with `*` if it is earned. */
function describeMedals(overrides, earlierResults, winFields = {}) {
  const result = buildResult({ id: 'new', ...overrides });
  const win = { rules: getRuleSet(result.rules), result, undoCount: 0, par: 45, ...winFields };
  return buildWinMedals(win, [...earlierResults.map(buildResult), result]).map(
    ({ value, title, isEarned }) => `${value} ${title}${isEarned ? '*' : ''}`,
  );
}

test.for([
  [{}, [{ rules: 'giza' }], ['+5 Over par', '1:30 First win*', '1 Win in a row']],
  [{ moves: 45, timeMs: 60_000 }, [{}], ['45 Made par*', '1:00 Your fastest yet*', '2 Longest win streak*']],
  [{ moves: 49 }, [{}, {}, { won: false }, {}], ['+4 Over par', '49 Your fewest moves*', '2 Wins in a row*']],
  [{ timeMs: 100_000 }, [{}, { won: false }], ['+5 Over par', '1:40 Your best is 1:30', '1 Win in a row']],
  [
    { moves: 45, timeMs: 1000, hinted: true },
    [{}],
    ['45 Par, with hints', '0:01 Hints set no records', '2 Longest win streak*'],
  ],
])('the medals of win %j after %j', ([overrides, earlierResults, expected]) => {
  expect(describeMedals(overrides, earlierResults)).toEqual(expected);
});

test('a game with no stock earns its first medal by having no undo', () => {
  const firstMedals = [0, 2].map((undoCount) => describeMedals({ rules: 'giza' }, [], { undoCount })[0]);
  expect(firstMedals).toEqual(['0 No undos*', '2 Undos']);
});
