import { fstatSync, statSync } from 'node:fs';
import { totalmem } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { describeFailure } from '@pyramid/core/protocol';
import { createInitialBoard, type KnownDeck, parseRuleSet } from '@pyramid/core/rules';
import { BYTES_PER_POSITION, solveBoard } from '@pyramid/core/solver';
import { UserError } from '../platform/errors/user-error.ts';
import { readLines } from './input.ts';
import { readDecks } from './solve-decks.ts';
import { ProgressBar } from './solve-progress.ts';
import { describeSolution } from './solve-steps.ts';

export interface SolveFlags {
  readonly rules: string;
  readonly any: boolean;
  readonly json: boolean;
  readonly seconds: string;
  readonly memory?: string;
}

const MEGABYTE = 2 ** 20;

export async function runSolveCommand(file: string | undefined, flags: SolveFlags): Promise<void> {
  const rules = parseRuleSet(flags.rules);
  if (!rules.ok) throw new UserError(`--rules: ${describeFailure(rules).message}`);
  const goal = flags.any ? 'any' : 'shortest';
  const budgetMs = 1000 * parsePositiveNumber('--seconds', flags.seconds);
  const bytes =
    flags.memory === undefined
      ? getAvailableMemory() / 2
      : MEGABYTE * parsePositiveNumber('--memory', flags.memory);

  // A file is read in full first, to report an invalid deck early and to know the total. A pipe is processed as it
  // arrives.
  const deckStream = readDecks(readLines(file));
  const decks = isFile(file) ? await collectDecks(deckStream) : deckStream;
  const progress = new ProgressBar(
    process.stderr,
    Array.isArray(decks) ? decks.length : undefined,
    performance.now(),
  );

  let solvedCount = 0;
  for await (const deck of decks) {
    const board = createInitialBoard(rules.value, deck);
    const deadlineMs = performance.now() + budgetMs;
    const solution = solveBoard(board, {
      goal,
      maxPositions: bytes / BYTES_PER_POSITION,
      shouldStop() {
        const nowMs = performance.now();
        progress.show(solvedCount, nowMs);
        return nowMs > deadlineMs;
      },
    });
    solvedCount += 1;
    progress.hide();
    console.log(
      flags.json
        ? JSON.stringify(solution)
        : `Deck ${solvedCount}: ${describeSolution(board, solution, goal)}`,
    );
    // Yields to the event loop, so that a closed pipe is detected.
    await setImmediate();
  }
}

function parsePositiveNumber(flag: string, text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new UserError(`${flag}: ${JSON.stringify(text)} is not a number above 0.`);
}

/** In a container, the process may be limited to less than the machine's memory. */
const getAvailableMemory = (): number => Math.min(totalmem(), process.constrainedMemory() || Infinity);

const isFile = (file = '-'): boolean =>
  (file === '-' ? fstatSync(0) : statSync(file, { throwIfNoEntry: false }))?.isFile() ?? false;

async function collectDecks(decks: AsyncIterable<KnownDeck>): Promise<KnownDeck[]> {
  const all: KnownDeck[] = [];
  for await (const deck of decks) all.push(deck);
  return all;
}
