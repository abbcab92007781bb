// Runs the named benchmarks, or all of them. Requires an idle Linux machine with PostgreSQL and Chromium.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { benchmarkDaily } from './history/daily.ts';
import { benchmarkStorage } from './history/storage.ts';
import { benchmarkAllFeatures } from './history/all-features.ts';
import { benchmarkIsolation } from './isolation/main.ts';
import { benchmarkCapacity } from './server/capacity.ts';
import { benchmarkHighRate, benchmarkEmbedded, benchmarkLowRate } from './server/moves.ts';
import { benchmarkSpectators } from './server/spectators.ts';

/** Runs a benchmark that has its own command-line options in a child process. */
const createScriptRunner =
  (file: string, ...args: string[]) =>
  () => {
    const { status } = spawnSync(process.execPath, [...process.execArgv, file, ...args], {
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  };

const BENCHMARKS: Record<string, { title: string; run: () => unknown }> = {
  moves: { title: '1,000 racers, 2,000 moves a second', run: benchmarkHighRate },
  quiet: { title: '1,000 racers, 200 moves a second', run: benchmarkLowRate },
  embedded: { title: '1,000 racers, 2,000 moves a second, on the embedded database', run: benchmarkEmbedded },
  crowd: { title: '10,000 racers, a move a second each', run: benchmarkCapacity },
  spectators: { title: '5,000 spectators of one race', run: benchmarkSpectators },
  daily: { title: 'The daily', run: benchmarkDaily },
  storage: { title: 'Storage', run: benchmarkStorage },
  wide: { title: 'Every feature', run: benchmarkAllFeatures },
  isolation: {
    title: 'One client at its limits, on PostgreSQL',
    run: () => benchmarkIsolation('PostgreSQL'),
  },
  'isolation-embedded': {
    title: 'One client at its limits, on the embedded database',
    run: () => benchmarkIsolation('embedded'),
  },
  solver: {
    title: 'The solver',
    run: createScriptRunner('bench/solver/main.ts', 'speed', '--deals=200', 'pyramid', 'giza'),
  },
  browser: { title: 'The browser', run: createScriptRunner('bench/browser/main.ts') },
  hints: { title: 'Hints', run: createScriptRunner('bench/hints.ts', '--positions=40') },
};

function exitWithUsageError(reason: string): never {
  console.error(reason);
  process.exit(2);
}

const names = process.argv.slice(2);
const chosen = (names.length > 0 ? names : Object.keys(BENCHMARKS)).map(
  (name) =>
    BENCHMARKS[name] ??
    exitWithUsageError(`Unknown benchmark "${name}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`),
);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const { title, run } of chosen) {
  console.log(`\n## ${title}\n`);
  try {
    await run();
  } catch (error) {
    console.log(`- **Failed:** ${String(error)}`);
    process.exitCode = 1;
  }
}
// The peers' clients leave timers active.
process.exit();
