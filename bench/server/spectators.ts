// Measures the fan-out of one race to 5,000 spectators.
import { setTimeout as sleep } from 'node:timers/promises';
import { formatSpread, checkTarget, computePercentile, printHeading, printRow } from '../report.ts';
import { startCpuMeter } from '../load/meters.ts';
import { MoveLoad } from '../load/move-load.ts';
import { runConcurrently, TASK_TIMEOUT_MS } from '../load/schedule.ts';
import { type RunningServer, startPyramidServer, startPeerServer } from '../load/start-server.ts';

const SPECTATORS = 5000;
/** Two fast players. */
const MOVES_PER_S = 4;
const MEASURED_S = 25;

async function measureServer(
  name: string,
  startServer: (cleanup: AsyncDisposableStack) => Promise<RunningServer>,
) {
  await using cleanup = new AsyncDisposableStack();
  const server = await startServer(cleanup);
  const load = await MoveLoad.open(server, 2);
  const sentAt: number[][] = [[], []];
  let delaysMs: number[] = [];

  await runConcurrently(SPECTATORS, async () => {
    const receivedCounts = [0, 0];
    await load.duels[0]?.duel.addSpectator((seat, moveCount) => {
      for (let seq = (receivedCounts[seat] ?? 0) + 1; seq <= moveCount; seq += 1)
        delaysMs.push(performance.now() - (sentAt[seat]?.[seq] ?? NaN));
      receivedCounts[seat] = moveCount;
    });
  });

  async function play(seconds: number) {
    delaysMs = [];
    const meters = [startCpuMeter(server.pid), startCpuMeter(server.databasePid)];
    const { ackLatenciesMs } = await load.play(
      MOVES_PER_S,
      seconds,
      (seat, seq) => ((sentAt[seat] ?? [])[seq] = performance.now()),
    );
    const expectedCount = SPECTATORS * MOVES_PER_S * seconds;
    for (const deadline = performance.now() + TASK_TIMEOUT_MS; delaysMs.length < expectedCount;) {
      if (performance.now() > deadline)
        throw new Error(`${name} delivered ${delaysMs.length} of ${expectedCount} moves.`);
      await sleep(20);
    }
    return {
      ackLatenciesMs,
      cpuUs: meters.reduce((sum, read) => sum + read(), 0) / expectedCount,
    };
  }

  await play(3);
  const measurements = await play(MEASURED_S);
  printRow([
    name,
    measurements.cpuUs.toFixed(1),
    formatSpread(delaysMs),
    formatSpread(measurements.ackLatenciesMs),
  ]);
  return { ...measurements, delayMs: computePercentile(delaysMs, 0.5) };
}

export async function benchmarkSpectators(): Promise<void> {
  printHeading(['Server', 'µs for each move delivered', 'Delay ms: p50, p99', 'Racers’ ack ms: p50, p99']);
  const pyramidResult = await measureServer('Pyramid Race on PostgreSQL', (cleanup) =>
    startPyramidServer(cleanup, 'PostgreSQL'),
  );
  await measureServer('Bare socket.io relay', (cleanup) => startPeerServer(cleanup, 'relay'));
  const colyseus = await measureServer('Colyseus', (cleanup) => startPeerServer(cleanup, 'colyseus'));
  const boardgame = await measureServer('boardgame.io in memory', (cleanup) =>
    startPeerServer(cleanup, 'boardgame'),
  );
  console.log();
  checkTarget("CPU against boardgame.io's", pyramidResult.cpuUs / boardgame.cpuUs, 0.5);
  checkTarget("CPU against Colyseus's", pyramidResult.cpuUs / colyseus.cpuUs, 1);
  checkTarget("Median delay against Colyseus's", pyramidResult.delayMs / colyseus.delayMs, 1);
  checkTarget('Racers’ answer at p99', computePercentile(pyramidResult.ackLatenciesMs, 0.99), 25, ' ms');
}
