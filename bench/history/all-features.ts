// Times every route, event, screen and command, on a small database and on a large one.
import { once } from 'node:events';
import { join } from 'node:path';
import { createTempDirectory } from '../../tests/chaos/infrastructure/temp-directory.ts';
import { spawnPyramid } from '../../tests/chaos/infrastructure/pyramid.ts';
import { formatDeck } from '../../packages/core/src/rules/index.ts';
import { formatMs, checkTarget, computePercentile, printHeading, printRow } from '../report.ts';
import { HttpClient } from '../load/http-client.ts';
import { createRandomDeal } from '../load/deals.ts';
import { type PyramidServer, startPyramidServer } from '../load/start-server.ts';
import { runScenario, type StepTimer } from './scenario.ts';
import { visitScreens } from './screens.ts';
import { getSeedId, type SeedConfig, seedDatabase } from './seed.ts';

const SMALL: SeedConfig = { players: 200, duels: 300, days: 4, dailiesPerDay: 150, withLogs: true };
const LARGE: SeedConfig = {
  players: 100_000,
  duels: 300_000,
  days: 100,
  dailiesPerDay: 4000,
  withLogs: true,
};

/** The players whose scenarios are timed. On the large database, player 0 has 6,500 duels and player 1 has 1,700. */
const TIMED_PLAYERS = [0, 1, 5, 30, 149];
const WARM_UP_PLAYER = 9;

type Samples = Map<string, number[]>;

const createStepTimer =
  (samples: Samples): StepTimer =>
  async (step, work) => {
    const startedAt = performance.now();
    const value = await work();
    samples.getOrInsert(step, []).push(performance.now() - startedAt);
    return value;
  };

async function runCommand(args: string[], settings: NodeJS.ProcessEnv, input = ''): Promise<void> {
  const child = spawnPyramid(args, settings);
  child.stdin.end(input);
  child.stdout.resume();
  child.stderr.pipe(process.stderr);
  const [status] = (await once(child, 'exit')) as [number];
  if (status !== 0) throw new Error(`pyramid ${args.join(' ')} failed.`);
}

async function timeAllFeatures(
  { url, service, environment }: PyramidServer,
  samples: Samples,
  backup: string,
): Promise<void> {
  const timeStep = createStepTimer(samples);
  await runScenario(url, WARM_UP_PLAYER, (_, work) => work());
  for (const playerIndex of TIMED_PLAYERS) await runScenario(url, playerIndex, timeStep);
  await visitScreens(url, timeStep);

  const { paths } = await new HttpClient(url).get<{ paths: Record<string, object> }>('/api/openapi.json');
  for (const [path, methods] of Object.entries(paths))
    for (const method of Object.keys(methods))
      if (!samples.has(`${method.toUpperCase()} ${path.replace('/api', '')}`))
        throw new Error(`The scenario does not cover ${method} ${path}.`);

  const { deck, line } = createRandomDeal();
  const player = getSeedId('player', 3);
  const timeCommand = (name: string, args: string[] = [], input?: string) =>
    timeStep(`pyramid ${name}`, () => runCommand([...name.split(' '), ...args], environment, input));
  await timeCommand('replay', [], JSON.stringify({ rules: 'pyramid', deck: formatDeck(deck), moves: line }));
  await timeCommand('solve', [], formatDeck(deck));
  await timeCommand('player find', ['Player 3']);
  await timeCommand('player rename', [player, 'Renamed']);
  for (const name of ['results', 'hide', 'unhide']) await timeCommand(`player ${name}`, [player]);
  await timeCommand('result strike', [getSeedId('daily', 3)]);
  for (const name of ['runs', 'names']) await timeCommand(`review ${name}`);
  await timeCommand('backup', [backup]);
  await service.kill('SIGTERM');
  await timeStep('pyramid serve', () => service.start());
}

const formatMedianAndMax = (timesMs: readonly number[]): string =>
  [0.5, 1]
    .slice(0, timesMs.length)
    .map((fraction) => formatMs(computePercentile(timesMs, fraction)))
    .join(', ');

export async function benchmarkAllFeatures(): Promise<void> {
  const columns = new Map<string, Samples>();
  for (const [size, seedConfig] of [
    ['Small', SMALL],
    ['Large', LARGE],
  ] as const) {
    await using files = new AsyncDisposableStack();
    const backup = join(await createTempDirectory(files, 'bench'), 'backup');
    for (const storage of ['PostgreSQL', 'embedded'] as const) {
      await using cleanup = new AsyncDisposableStack();
      const samples: Samples = new Map();
      columns.set(`${size}, ${storage}`, samples);
      // The embedded database is restored from the PostgreSQL backup.
      const populate = (settings: NodeJS.ProcessEnv) =>
        storage === 'PostgreSQL'
          ? seedDatabase(settings, seedConfig)
          : createStepTimer(samples)('pyramid restore', () => runCommand(['restore', backup], settings));
      await timeAllFeatures(await startPyramidServer(cleanup, storage, populate), samples, backup);
    }
  }

  const all = [...columns.values()];
  const steps = [...new Set(all.flatMap((samples) => [...samples.keys()]))];
  printHeading(['Milliseconds: median, slowest', ...columns.keys()]);
  for (const step of steps) {
    printRow([step, ...all.map((samples) => formatMedianAndMax(samples.get(step) ?? []))]);
  }
  console.log();
  for (const [name, samples] of columns) {
    const waits = [...samples]
      .filter(([step]) => !step.startsWith('pyramid '))
      .map(([step, times]) => ({ step, ms: Math.max(...times) }));
    const { step, ms } = waits.reduce((worst, wait) => (wait.ms > worst.ms ? wait : worst));
    checkTarget(`${name}: a player’s longest wait, for ${step}`, ms, 100, ' ms');
  }
}
