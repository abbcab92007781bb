// Measures the cost of a move on Pyramid Race and on each peer.
import { formatSpread, checkTarget, computePercentile, printHeading, printRow } from '../report.ts';
import { type MoveCost, MoveLoad } from '../load/move-load.ts';
import { type RunningServer, startPyramidServer, startPeerServer } from '../load/start-server.ts';

const RACERS = 1000;
const WARM_UP_S = 5;
const MEASURED_S = 12;

async function measureServer(
  name: string,
  perSecond: number,
  startServer: (cleanup: AsyncDisposableStack) => Promise<RunningServer>,
): Promise<MoveCost> {
  await using cleanup = new AsyncDisposableStack();
  const load = await MoveLoad.open(await startServer(cleanup), RACERS);
  await load.play(perSecond, WARM_UP_S);
  const cost = await load.play(perSecond, MEASURED_S);
  printRow([
    name,
    cost.serverUs.toFixed(0),
    cost.databaseUs.toFixed(0),
    cost.bytes.toFixed(0),
    formatSpread(cost.ackLatenciesMs),
  ]);
  return cost;
}

const printColumns = (): void =>
  printHeading(['Server', 'Server µs', 'Database µs', 'Bytes', 'Ack ms: p50, p99']);
const getTotalUs = ({ serverUs, databaseUs }: MoveCost): number => serverUs + databaseUs;

export async function benchmarkHighRate(): Promise<void> {
  printColumns();
  const pyramidResult = await measureServer('Pyramid Race on PostgreSQL', 2000, (cleanup) =>
    startPyramidServer(cleanup, 'PostgreSQL'),
  );
  const relay = await measureServer('Bare socket.io relay', 2000, (cleanup) =>
    startPeerServer(cleanup, 'relay'),
  );
  const colyseus = await measureServer('Colyseus', 2000, (cleanup) => startPeerServer(cleanup, 'colyseus'));
  const boardgame = await measureServer('boardgame.io in memory', 2000, (cleanup) =>
    startPeerServer(cleanup, 'boardgame'),
  );
  console.log(
    `\n- Server plus database CPU against the relay's: ${(getTotalUs(pyramidResult) / relay.serverUs).toFixed(2)}`,
  );
  checkTarget(
    "Server plus database CPU against boardgame.io's",
    getTotalUs(pyramidResult) / boardgame.serverUs,
    0.5,
  );
  checkTarget("Server CPU against Colyseus's", pyramidResult.serverUs / colyseus.serverUs, 1);
  checkTarget("Bytes against boardgame.io's", pyramidResult.bytes / boardgame.bytes, 0.1);
  checkTarget('Ack at p99', computePercentile(pyramidResult.ackLatenciesMs, 0.99), 15, ' ms');
}

export async function benchmarkLowRate(): Promise<void> {
  printColumns();
  const pyramidResult = await measureServer('Pyramid Race on PostgreSQL', 200, (cleanup) =>
    startPyramidServer(cleanup, 'PostgreSQL'),
  );
  const boardgame = await measureServer('boardgame.io on PostgreSQL', 200, (cleanup) =>
    startPeerServer(cleanup, 'boardgame', 'PostgreSQL'),
  );
  console.log();
  checkTarget(
    "Server plus database CPU against boardgame.io's",
    getTotalUs(pyramidResult) / getTotalUs(boardgame),
    0.2,
  );
}

export async function benchmarkEmbedded(): Promise<void> {
  printColumns();
  const { ackLatenciesMs } = await measureServer('Pyramid Race, embedded', 2000, (cleanup) =>
    startPyramidServer(cleanup, 'embedded'),
  );
  console.log();
  checkTarget('Ack at p99', computePercentile(ackLatenciesMs, 0.99), 50, ' ms');
}
