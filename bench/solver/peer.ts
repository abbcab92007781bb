import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { formatDeck } from '../../packages/core/src/rules/index.ts';
import type { Solution } from '../../packages/core/src/solver/index.ts';
import { createRandomDecks } from './deals.ts';
import { printHeading, printRow } from '../report.ts';

const RULES = 'pyramid,no-cover,passes=3,open-stock';
const PYRAMID = fileURLToPath(new URL('../../dist/pyramid.js', import.meta.url));

interface ProcessUsage {
  readonly lines: string[];
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

/**
 * Runs `pyramid solve` and another solver on the same decks, each as a separate process. The peer reads one deck
 * per line and writes one line for each: the length of a shortest win, or any word if there is none.
 */
export function compareWithPeer(peerCommand: readonly string[], deals: number): void {
  const decks = createRandomDecks(deals).map(formatDeck);
  const pyramidResult = measureProcess(
    [process.execPath, PYRAMID, 'solve', '--json', '--rules', RULES],
    decks,
  );
  const peer = measureProcess(peerCommand, decks);

  const ourPars = pyramidResult.lines.map((line) => (JSON.parse(line) as Solution).moves?.length ?? NaN);
  const mismatches = decks.filter((_, index) => !Object.is(ourPars[index], Number(peer.lines[index])));
  if (mismatches.length > 0) throw new Error(`The solvers disagree on:\n${mismatches.join('\n')}`);

  printHeading([`${deals} deals`, 'CPU s', 'Peak memory MB']);
  printRow(['Peer', peer.cpuSeconds.toFixed(2), peer.peakMegabytes.toFixed(0)]);
  printRow(['`pyramid solve`', pyramidResult.cpuSeconds.toFixed(2), pyramidResult.peakMegabytes.toFixed(0)]);
  const ratios = [
    peer.cpuSeconds / pyramidResult.cpuSeconds,
    peer.peakMegabytes / pyramidResult.peakMegabytes,
  ];
  printRow(['Ratio', ...ratios.map((ratio) => ratio.toFixed(1))]);
}

/** Uses GNU time, because Node does not report a child process's resource usage. */
function measureProcess(command: readonly string[], decks: readonly string[]): ProcessUsage {
  const { error, status, stdout, stderr } = spawnSync('time', ['--format', '\n%U %S %M', ...command], {
    input: `${decks.join('\n')}\n`,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status === null && error) throw new Error(`This benchmark needs GNU time: ${error.message}`);
  if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${stderr}`);

  const report = stderr.trimEnd().split('\n').at(-1) ?? '';
  const [user = NaN, system = NaN, peakKilobytes = NaN] = report.split(' ').map(Number);
  return {
    lines: stdout.trimEnd().split('\n'),
    cpuSeconds: user + system,
    peakMegabytes: peakKilobytes / 1024,
  };
}
