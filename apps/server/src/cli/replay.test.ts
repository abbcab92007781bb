import { CARDS } from '@pyramid/core/rules';
import { expect, test } from 'vitest';
import { runCli } from '../../test/support/command.ts';

// In this order the bottom row is 6d 6h 6s 7c 7d 7h 7s, and the stock begins with 8c.
const deck = CARDS.join(' ');
const formatGameLine = (moves, fields = {}) => JSON.stringify({ rules: 'pyramid', deck, moves, ...fields });

test('writes a line for each game, with any line endings and blank lines', async () => {
  const input = `\ufeff${formatGameLine(['7s+6d', '6h+7h', 'draw', 'undo'])}\r\n\r\n${formatGameLine(['draw', 'Ac+Qc'])}\n${formatGameLine(['jump'])}`;
  const { status, stdout } = await runCli(['replay', '--json'], { input });
  expect(status).toBe(0);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { status: 'playing', cardsLeft: 24, legal: ['6c+7c', '6c+7d', '6s+7c', '6s+7d', 'draw'] },
    { error: 'Ac is covered.', at: 1 },
    { error: expect.stringContaining('"jump" is not a move'), at: 0 },
  ]);
});

test('reads UTF-16 with a byte-order mark', async () => {
  const input = Buffer.from(`\ufeff${formatGameLine(['7s+6d'])}\r\n`, 'utf16le');
  const { stdout } = await runCli(['replay', '--json'], { input });
  expect(JSON.parse(stdout)).toMatchObject({ status: 'playing', cardsLeft: 26 });
});

test('prints plain text without --json', async () => {
  const { stdout } = await runCli(['replay'], { input: formatGameLine(['reset']) });
  expect(stdout).toBe('Line 1: move 1 is illegal. reset requires an empty stock.\n');
});

test.for([
  [formatGameLine([], { deck: deck.replace('Kd', 'As') }), 'line 2: deck: Repeated: As. Missing: Kd.'],
  [formatGameLine([], { rules: 'pyramid,passes=9' }), 'line 2: rules: "passes=9" is not an option.'],
  ['{"rules"', 'line 2: not JSON'],
])('invalid line %# exits with its cause', async ([line, cause]) => {
  const { status, stderr } = await runCli(['replay', '--json'], {
    input: `${formatGameLine([])}\n${line}\n`,
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
});

test('names a file that it cannot read', async () => {
  const { status, stderr } = await runCli(['replay', 'no-such-file']);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^pyramid: Cannot read no-such-file: .*\n$/)]);
});
