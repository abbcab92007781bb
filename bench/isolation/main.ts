// Sends each route and event from one client, as fast as the default limits allow, while racers at another address
// play. LOADS is a regular expression that selects loads by name.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { readMemoryMb, startCpuMeter } from '../load/meters.ts';
import { startPyramidServer, type Storage } from '../load/start-server.ts';
import { checkTarget, computePercentile, formatMs, formatSpread, printHeading, printRow } from '../report.ts';
import { seedLargestData } from './largest-data.ts';
import { LoadClient, sendLoad } from './load-client.ts';
import { ROUTE_LOADS } from './route-loads.ts';
import { EVENT_LOADS, OTHER_LOADS } from './socket-loads.ts';

/** Each load starts with a full token bucket, so most of this is its burst, which is the worst case. */
const LOAD_SECONDS = 2;
const WARM_UP_SECONDS = 3;
const LOADS_PER_QUIET_PERIOD = 8;
const MAX_P99_RATIO = 2;
const MAX_GROWTH_MB = 150;

const computeP99 = (latenciesMs: readonly number[]): number => computePercentile(latenciesMs, 0.99);

export async function benchmarkIsolation(storage: Storage): Promise<void> {
  await using cleanup = new AsyncDisposableStack();
  const overrides = { RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' };
  const { url, pid } = await startPyramidServer(cleanup, storage, seedLargestData, overrides);
  const racers = cleanup.use(
    new Worker(new URL('racers.worker.ts', import.meta.url), { workerData: { url, pid } }),
  );
  await once(racers, 'message');
  async function measureRacers(seconds: number): Promise<number[]> {
    racers.postMessage(seconds);
    return (await once(racers, 'message'))[0] as number[];
  }

  await measureRacers(WARM_UP_SECONDS);
  const initialMb = readMemoryMb(pid);
  let peakMb = initialMb;
  cleanup.use(setInterval(() => (peakMb = Math.max(peakMb, readMemoryMb(pid))), 50));

  const selection = new RegExp(process.env.LOADS ?? '');
  const loads = Object.entries({ ...EVENT_LOADS, ...OTHER_LOADS, ...ROUTE_LOADS }).filter(([name]) =>
    selection.test(name),
  );
  const quietPeriodsMs: number[][] = [];
  const p99ByLoad = new Map<string, number>();
  printHeading(['Load', 'Served', 'Rejected', 'Others’ ms: p50, p99', 'Server CPU %', 'Peak growth MB']);
  for (const [index, [name, load]] of loads.entries()) {
    if (index % LOADS_PER_QUIET_PERIOD === 0) quietPeriodsMs.push(await measureRacers(LOAD_SECONDS));
    const client = new LoadClient(url, load.playerIndex ?? index + 1, `192.0.2.${index + 1}`);
    const sendRequest = await load.prepareLoad(client);
    const [readCpuUs, startedAt] = [startCpuMeter(pid), performance.now()];
    const [{ servedCount, rejectedCount }, latenciesMs] = await Promise.all([
      sendLoad(sendRequest, LOAD_SECONDS * 1000, load.concurrency),
      measureRacers(LOAD_SECONDS),
    ]);
    const cpuPercent = readCpuUs() / 10 / (performance.now() - startedAt);
    client.closeSockets();
    p99ByLoad.set(name, computeP99(latenciesMs));
    const growthMb = peakMb - initialMb;
    printRow([
      name,
      servedCount,
      rejectedCount,
      formatSpread(latenciesMs),
      cpuPercent.toFixed(0),
      growthMb.toFixed(0),
    ]);
  }

  // The median, so that one stall in a quiet period does not loosen the target.
  const quietP99 = computePercentile(quietPeriodsMs.map(computeP99), 0.5);
  const misses = [...p99ByLoad].filter(([, p99]) => p99 > MAX_P99_RATIO * quietP99);
  console.log(
    `\n- Quiet p99: ${formatMs(quietP99)} ms, the median of ${quietPeriodsMs.map(computeP99).map(formatMs).join(', ')}`,
  );
  console.log(`- Loads within the target: ${loads.length - misses.length} of ${loads.length}`);
  for (const [name, p99] of misses) console.log(`  - ${name}: ${formatMs(p99)} ms`);
  checkTarget(
    'Others’ worst p99 against their quiet p99',
    Math.max(...p99ByLoad.values()) / quietP99,
    MAX_P99_RATIO,
  );
  checkTarget('Memory growth', peakMb - initialMb, MAX_GROWTH_MB, ' MB');
}
