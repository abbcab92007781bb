// Measures 10,000 racers on one server, and a restart under that load.
import { formatSpread, checkTarget, computePercentile } from '../report.ts';
import { readPeakMemoryMb } from '../load/meters.ts';
import { MoveLoad } from '../load/move-load.ts';
import { startPyramidServer } from '../load/start-server.ts';

const RACERS = 10_000;
/** Long enough to include a major garbage collection. */
const MEASURED_S = 45;

export async function benchmarkCapacity(): Promise<void> {
  await using cleanup = new AsyncDisposableStack();
  const server = await startPyramidServer(cleanup, 'PostgreSQL');
  const load = await MoveLoad.open(server, RACERS);
  await load.play(RACERS, 5);
  const { serverUs, databaseUs, ackLatenciesMs } = await load.play(RACERS, MEASURED_S);
  console.log(
    `- A move: ${serverUs.toFixed(0)} µs of the server, ${databaseUs.toFixed(0)} µs of the database, answered in ${formatSpread(ackLatenciesMs)} ms`,
  );
  checkTarget('Ack at p99', computePercentile(ackLatenciesMs, 0.99), 50, ' ms');
  checkTarget('Peak memory', readPeakMemoryMb(server.pid), 700, ' MB');

  const allReconnected = Promise.all(
    load.duels.flatMap(({ duel }) => duel.racers.map((racer) => racer.waitForReconnect())),
  );
  const killedAt = performance.now();
  await server.service.kill('SIGKILL');
  await server.service.start();
  await allReconnected;
  checkTarget(
    'All watching their games again, from the kill',
    (performance.now() - killedAt) / 1000,
    20,
    ' s',
  );
  // Throws unless each move continues the log as it was before the kill.
  await load.play(RACERS, 1);
  checkTarget('Peak memory since the restart', readPeakMemoryMb(server.pid), 700, ' MB');
}
