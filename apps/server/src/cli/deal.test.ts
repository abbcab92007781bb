import { gradeDeal } from '@pyramid/core/grading';
import { getRuleSet, parseKnownDeck, unwrapResult } from '@pyramid/core/rules';
import { isProvenWinnable } from '@pyramid/core/solver';
import { expect, test } from 'vitest';
import { runCli } from '../../test/support/command.ts';

async function dealDecks(...flags) {
  const { status, stdout, stderr } = await runCli(['deal', ...flags]);
  expect([status, stderr]).toEqual([0, '']);
  return stdout.match(/.+/g).map((line) => unwrapResult(parseKnownDeck(line)));
}

test('writes one winnable deck of Pyramid by default', async () => {
  const decks = await dealDecks();
  expect(decks.map((deck) => isProvenWinnable(getRuleSet('pyramid'), deck))).toEqual([true]);
});

test('writes different decks of the requested rules and grade, in any case', async () => {
  const decks = await dealDecks('--rules', 'Giza', '--difficulty', ' Hard', '--count', '3');
  expect(decks.map((deck) => gradeDeal(getRuleSet('giza'), deck))).toEqual(['hard', 'hard', 'hard']);
  expect(new Set(decks.map(String)).size).toBe(3);
});

test.for([
  ['--difficulty', 'brutal', 'is not one of easy, medium, hard, expert'],
  ['--count', '1.5', 'is not a whole number above 0'],
  ['--rules', 'klondike', 'klondike'],
])('%s %s is refused with its cause', async ([flag, value, cause]) => {
  const { status, stdout, stderr } = await runCli(['deal', flag, value]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(`${flag}: `);
  expect(stderr).toContain(cause);
});
