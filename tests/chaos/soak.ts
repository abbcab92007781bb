// The soak test: steady load on the embedded database, to detect leaks. See docs/operators/reliability.md.
// Usage: pnpm test:soak [--minutes 20] [--seed 1]
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Database } from '../../apps/server/src/platform/db/database.ts';
import { computePercentile, printHeading, printRow } from '../../bench/report.ts';
import { ViolationMonitor } from './checks/violation-monitor.ts';
import { Simulation, type LoadProfile } from './simulation/simulation.ts';
import { Random } from './random.ts';
import { copyBuild } from './infrastructure/build-copy.ts';
import { startStandalone } from './infrastructure/deployment.ts';
import type { Service } from './infrastructure/service.ts';
import { createInterruptSignal, playDuring, printViolations, stopAndAudit } from './session.ts';

const LOAD_PROFILE: LoadProfile = { pauseMs: [200, 600], movesPerRun: [15, 50] };
const SAMPLES = 40;
const MB = 2 ** 20;

/** The allowed growth from the second quarter of the run to the last. The first quarter is warm-up. */
const ALLOWED_GROWTH_MB = { heap: 2, databaseHeap: 2, buffers: 2, resident: 30, writeAheadLog: 16 };
/** The maximum database size: `factor` times the size after VACUUM FULL, plus `slackMb`. */
const ALLOWED_BLOAT = { factor: 1.25, slackMb: 1 };

type Sample = Record<keyof typeof ALLOWED_GROWTH_MB | 'tables', number>;

const { values } = parseArgs({
  options: { minutes: { type: 'string', default: '20' }, seed: { type: 'string', default: '1' } },
});
const minutes = Number(values.minutes);
if (!(minutes > 0 && minutes <= 24 * 60)) {
  console.error(`--minutes must be a number above 0 and up to 1440, not "${values.minutes}".`);
  process.exit(2);
}

const interrupted = createInterruptSignal();
const monitor = new ViolationMonitor(interrupted);
const samples: Sample[] = [];

await using cleanup = new AsyncDisposableStack();
const build = await copyBuild(cleanup);
const NODE_OPTIONS = `--expose-gc --import=${new URL('memory-probe.js', import.meta.url).href}`;
const host = await startStandalone(cleanup, { NODE_OPTIONS }, build);
const simulation = new Simulation(host.endpoints, monitor, LOAD_PROFILE);

await playDuring(host, simulation, new Random(values.seed), collectSamples());
interrupted.throwIfAborted();
const db = await stopAndAudit(host, simulation, build, cleanup);
printViolations(monitor.violations);
const passes = [monitor.violations.length === 0, ...checkGrowth(), await checkBloat(db)];
if (passes.includes(false)) process.exitCode = 1;

async function collectSamples(): Promise<void> {
  printHeading([
    'Minute',
    'Games',
    'Tabs',
    'Moves',
    'Heap MB',
    'Database heap MB',
    'Buffers MB',
    'Resident MB',
    'Log MB',
    'Tables MB',
  ]);
  const startedAt = performance.now();
  for (let count = 1; count <= SAMPLES; count += 1) {
    const minute = (count * minutes) / SAMPLES;
    while (performance.now() < startedAt + minute * 60_000) await monitor.pause(250);
    const [sample] = await Promise.all(host.servers.map(takeSample));
    if (!sample) continue;
    samples.push(sample);
    const sizes = Object.values(sample).map((size) => size.toFixed(1));
    printRow([
      minute.toFixed(1),
      simulation.history.games.size,
      simulation.tabsOpened,
      simulation.history.moveCount,
      ...sizes,
    ]);
  }
}

async function takeSample(server: Service): Promise<Sample> {
  const output = server.waitForOutput(/^memory (.*)\n/m);
  server.child.kill('SIGUSR2');
  const { main, database } = JSON.parse((await output)[1] ?? '') as Record<
    'main' | 'database',
    NodeJS.MemoryUsage
  >;
  const directory = join(host.storage.DATA_DIR ?? '', 'pglite');
  return {
    heap: main.heapUsed / MB,
    databaseHeap: database.heapUsed / MB,
    buffers: (main.external + database.external) / MB,
    resident: main.rss / MB,
    writeAheadLog: await measureDirectoryMb(join(directory, 'pg_wal')),
    tables: await measureDirectoryMb(join(directory, 'base')),
  };
}

async function measureDirectoryMb(directory: string): Promise<number> {
  const names = await readdir(directory, { recursive: true });
  // The database may delete a file between `readdir` and `stat`.
  const files = await Promise.all(
    names.map((name) => stat(join(directory, name)).catch(() => ({ size: 0 }))),
  );
  return files.reduce((sum, { size }) => sum + size, 0) / MB;
}

function checkGrowth(): boolean[] {
  return Object.entries(ALLOWED_GROWTH_MB).map(([name, allowedMb]) => {
    const sizes = samples.map((sample) => sample[name as keyof Sample]);
    const getQuarterMedian = (quarter: number) =>
      computePercentile(sizes.slice(((quarter - 1) * SAMPLES) / 4, (quarter * SAMPLES) / 4), 0.5);
    const [early, late] = [getQuarterMedian(2), getQuarterMedian(4)];
    return reportCheck(
      late - early <= allowedMb,
      `${name}: ${early.toFixed(1)} MB, then ${late.toFixed(1)} MB (may grow by ${allowedMb})`,
    );
  });
}

async function checkBloat({ pool }: Database): Promise<boolean> {
  const querySizeMb = async (): Promise<number> => {
    const { rows } = await pool.query<{ bytes: string }>(
      'SELECT pg_database_size(current_database()) AS bytes',
    );
    return Number(rows[0]?.bytes) / MB;
  };
  const usedMb = await querySizeMb();
  await pool.query('VACUUM FULL');
  const packedMb = await querySizeMb();
  return reportCheck(
    usedMb <= packedMb * ALLOWED_BLOAT.factor + ALLOWED_BLOAT.slackMb,
    `database: ${usedMb.toFixed(1)} MB, or ${packedMb.toFixed(1)} MB after VACUUM FULL`,
  );
}

function reportCheck(passes: boolean, line: string): boolean {
  console.log(`${passes ? 'ok' : 'FAILED'} ${line}`);
  return passes;
}
