import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  CARDS,
  formatDeck,
  createNumberedDeck,
  replayMoves,
  getRuleSet,
  unwrapResult,
} from '@pyramid/core/rules';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runCli } from '../../test/support/command.ts';
import { ProgressBar } from './solve-progress.ts';

const winnable = createNumberedDeck(1);
// The ace at the apex lies under all four queens, and none of them is directly on it.
const queens = ['Qc', 'Qd', 'Qh', 'Qs'];
const lost = ['Ac', '2c', '2d', ...queens];
lost.push(...CARDS.filter((card) => !lost.includes(card)));

const formatLines = (...decks) => decks.map((deck) => `${formatDeck(deck)}\n`).join('');

async function solveDecks(input, ...flags) {
  const { status, stdout, stderr } = await runCli(['solve', '--json', ...flags], { input });
  expect([status, stderr]).toEqual([0, '']);
  return stdout.match(/.+/g).map((line) => JSON.parse(line));
}

test('writes a line for each deck, in order', async () => {
  const [first, second] = await solveDecks(formatLines(winnable, lost));
  expect(first).toMatchObject({ winnable: true, shortest: true });
  expect(unwrapResult(replayMoves(getRuleSet('pyramid'), winnable, first.moves)).board.cardsLeft).toBe(0);
  expect(second).toEqual({ winnable: false, moves: null, shortest: false });
});

test('applies --rules, and --any returns shortest=false', async () => {
  const [solution] = await solveDecks(formatLines(winnable), '--any', '--rules', 'apophis,clear-all');
  expect(solution.shortest).toBe(false);
  expect(
    unwrapResult(replayMoves(getRuleSet('apophis,clear-all'), winnable, solution.moves)).board.cardsLeft,
  ).toBe(0);
});

test.for([
  ['--memory', '0.0001'],
  ['--seconds', '0.000001'],
])('returns winnable=null when %s is exceeded', async (flags) => {
  expect(await solveDecks(formatLines(winnable), ...flags)).toEqual([
    { winnable: null, moves: null, shortest: false },
  ]);
});

test('parses free-form decks from a file', async () => {
  const symbols = { c: '♣', d: '♦', h: '♥', s: '♠' };
  const typed = winnable.map(([rank, suit]) => rank.replace('T', '10').toLowerCase() + symbols[suit]);
  const rows = [0, 1, 3, 6, 10, 15, 21, 28].map((start, row, starts) => typed.slice(start, starts[row + 1]));
  const asPyramid = rows.map((row) => `  ${row.join(',\t')}`).join('\r\n');
  const directory = mkdtempSync(join(tmpdir(), 'pyramid-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const file = join(directory, 'decks.txt');
  writeFileSync(file, `\ufeff${asPyramid}\r\n\r\n${[...lost, ...winnable].join(';').toUpperCase()}`);

  expect(await solveDecks('', file)).toEqual(await solveDecks(formatLines(winnable, lost, winnable)));
});

test('splits a long line into decks, including one that continues on the next line', async () => {
  const cards = [...Array(3000).fill(lost).flat(), ...winnable];
  const solutions = await solveDecks(formatLines(cards.slice(0, 7), cards.slice(7, -7), cards.slice(-7)));
  expect(solutions.map((solution) => solution.winnable)).toEqual([...Array(3000).fill(false), true]);
});

test.for(['little-endian', 'big-endian'])('reads %s UTF-16 with a byte-order mark', async (byteOrder) => {
  // The input is longer than one chunk of a pipe.
  const text = formatLines(...Array(300).fill(lost))
    .replaceAll('h', '♥')
    .replaceAll('\n', '\r\n');
  const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
  expect(await solveDecks(byteOrder === 'big-endian' ? bytes.swap16() : bytes)).toEqual(
    Array(300).fill({ winnable: false, moves: null, shortest: false }),
  );
});

test('prints the steps of a win, or why there is none', async () => {
  const { stdout } = await runCli(['solve'], { input: formatLines(winnable, lost) });
  const [, par] = /^Deck 1: winnable in (\d+) moves, the fewest possible\.\n/.exec(stdout);
  expect(stdout).toMatch(/ \d+-\d+ {2}Draw \d+ times: the waste shows \w\w\n/);
  expect(stdout).toMatch(/ {2}Remove \w\w \(waste\) and \w\w \(row 7\)\n/);
  expect(stdout).toMatch(new RegExp(` ${par} {2}Remove .*\\(row 1\\).*\nDeck 2`));
  expect(stdout).toContain('Deck 2: cannot be won: each partner of Ac (Qc Qd Qh Qs) lies on it or under it.');
});

const withoutAce = lost.slice(1);

test.for([
  [formatLines(withoutAce), 'deck 1 (line 1): A deck has 52 cards, not 51. Missing: Ac.'],
  [formatLines(lost, withoutAce, winnable), 'deck 2 (line 2): A deck has 52 cards, not 51. Missing: Ac.'],
  [formatLines(['Ks'], withoutAce), 'deck 1 (lines 1 to 2): Repeated: Ks. Missing: Ac.'],
  [formatLines(['Ks', ...withoutAce, ...lost]), 'deck 1 (line 1): Repeated: Ks. Missing: Ac.'],
  [formatLines(['2c', ...lost]), 'deck 1 (line 1): A deck has 52 cards, not 53. Repeated: 2c.'],
  [formatLines([...lost, 'Td']), 'line 1: Left over after deck 1: Td.'],
  [formatLines(lost, [], ['1x', ...withoutAce]), 'line 3: "1x" is not a card.'],
  [formatLines(['??', ...withoutAce]), 'line 1: Every card must be known'],
  ['\n', 'The input holds no cards.'],
])('invalid input %# exits with its cause', async ([input, cause]) => {
  const { status, stderr } = await runCli(['solve', '--json'], { input });
  expect([status, stderr]).toEqual([1, expect.stringContaining(`pyramid: ${cause}`)]);
});

test.for([
  [['--rules', 'giza,passes=2'], '--rules: giza has no stock'],
  [['--seconds', 'soon'], '--seconds: "soon" is not a number above 0.'],
  [['--memory', '0'], '--memory: "0" is not a number above 0.'],
  [['no-such-file'], 'Cannot read no-such-file'],
])('invalid arguments %j exit with their cause', async ([args, cause]) => {
  const { status, stderr } = await runCli(['solve', ...args]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`pyramid: ${cause}`)]);
});

describe('the progress bar', () => {
  function captureWrites(isTTY, use) {
    const writes = [];
    use(new ProgressBar({ isTTY, write: (text) => writes.push(text.replace('\r\x1b[K', '')) }, 4, 0));
    return writes;
  }

  function runLongJob(progress) {
    progress.show(0, 100);
    progress.hide();
    progress.show(1, 2000);
    progress.show(1, 2001);
    progress.hide();
  }

  test('appears after its delay, and is cleared before other output', () => {
    expect(captureWrites(true, runLongJob)).toEqual([
      '[######------------------] 1 of 4, about 6 s left',
      '',
    ]);
  });

  test('writes nothing to a stream that is not a TTY', () => {
    expect(captureWrites(false, runLongJob)).toEqual([]);
  });
});
