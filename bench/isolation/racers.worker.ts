// The other racers have a thread of their own, so that generating the load does not delay their measurements.
import { parentPort, workerData } from 'node:worker_threads';
import { MoveLoad } from '../load/move-load.ts';
import { openPyramidDuel } from '../load/race-client.ts';

const RACER_COUNT = 200;
const MOVES_PER_SECOND = 400;

const { url, pid } = workerData as { url: string; pid: number };
const load = await MoveLoad.open({ pid, openDuel: openPyramidDuel.bind(null, url) }, RACER_COUNT);

// Each message is a duration in seconds, and its reply is the latency of each move.
parentPort?.on('message', (seconds: number) => {
  void load
    .play(MOVES_PER_SECOND, seconds)
    .then(({ ackLatenciesMs }) => parentPort?.postMessage(ackLatenciesMs));
});
parentPort?.postMessage('ready');
