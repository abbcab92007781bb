// Measures the disk space of a finished run that was played through the API move by move.
import pg from 'pg';
import { decodeDeck } from '../../apps/server/src/domain/games/model/encoding.ts';
import { type Move, createInitialBoard, getRuleSet } from '../../packages/core/src/rules/index.ts';
import { solveBoard } from '../../packages/core/src/solver/index.ts';
import { checkTarget } from '../report.ts';
import { createRandomDeal } from '../load/deals.ts';
import { openPyramidDuel, RaceClient } from '../load/race-client.ts';
import { runConcurrently } from '../load/schedule.ts';
import { startPyramidServer } from '../load/start-server.ts';

const CONCURRENT_RUNS = 200;
const ROUNDS = 10;
/** The typical length of a human win, about 1.5 times par. Each move takes five bytes. */
const MOVES = 70;

/** Excludes the player tables, and free space that is large enough for later runs to reuse. */
const SIZE_QUERY = `
  SELECT sum(pg_total_relation_size(oid) - (SELECT coalesce(sum(avail), 0) FROM pg_freespace(oid) WHERE avail > 512))::float AS bytes
  FROM pg_class
  WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND relname NOT IN ('players', 'names', 'sessions')`;

/** The shortest win, padded to about `MOVES` moves with draw and undo pairs. */
function buildPaddedLine(deck: Parameters<typeof createInitialBoard>[1]): Move[] {
  const line = solveBoard(createInitialBoard(getRuleSet('pyramid'), deck), { goal: 'shortest' }).moves ?? [];
  return [
    ...Array.from({ length: (MOVES - line.length + 1) / 2 }, (): Move[] => ['draw', 'undo']).flat(),
    ...line,
  ];
}

type PlayRuns = (runs: number) => Promise<unknown>;

async function measureRunSize(
  label: string,
  prepare: (url: string, client: pg.Client) => PlayRuns | Promise<PlayRuns>,
): Promise<void> {
  await using cleanup = new AsyncDisposableStack();
  const { url, environment } = await startPyramidServer(cleanup, 'PostgreSQL');
  const client = new pg.Client(environment.DATABASE_URL);
  await client.connect();
  cleanup.defer(() => client.end());
  await client.query('CREATE EXTENSION pg_freespacemap');
  const play = await prepare(url, client);

  // The load is thousands of times faster than real play, so VACUUM is run explicitly.
  async function measureSizeAfter(rounds: number): Promise<number> {
    for (let round = 0; round < rounds; round += 1) {
      await play(CONCURRENT_RUNS);
      await client.query('VACUUM');
    }
    return (await client.query<{ bytes: number }>(SIZE_QUERY)).rows[0]?.bytes ?? NaN;
  }
  // The first rounds absorb the initial page allocation of each table.
  const before = await measureSizeAfter(3);
  checkTarget(
    label,
    Math.round(((await measureSizeAfter(ROUNDS)) - before) / (ROUNDS * CONCURRENT_RUNS)),
    1000,
    ' bytes',
  );
}

function prepareDuels(url: string): PlayRuns {
  const { deck } = createRandomDeal();
  const line = buildPaddedLine(deck);
  async function playDuel(): Promise<void> {
    const { started, move, racers } = await openPyramidDuel(url, { deck, line });
    await started;
    for (const [index, next] of line.slice(0, -1).entries())
      await Promise.all(([0, 1] as const).map((seat) => move(seat, index + 1, next)));
    await move(0, line.length, line.at(-1) ?? 'draw');
    for (const racer of racers) racer.disconnect();
  }
  return (runs) => runConcurrently(runs / 2, playDuel, runs / 2);
}

async function prepareDailies(url: string, client: pg.Client): Promise<PlayRuns> {
  await (await RaceClient.create(url)).post('/api/daily/pyramid/start');
  const [today] = (await client.query<{ deck: Buffer }>('SELECT deck FROM daily_deals')).rows;
  const line = buildPaddedLine(decodeDeck(today?.deck ?? Buffer.of()));
  async function playDaily(): Promise<void> {
    const racer = await RaceClient.create(url);
    await racer.watchGame((await racer.post('/api/daily/pyramid/start')).id);
    for (const [index, move] of line.entries()) await racer.move(index + 1, move);
    racer.disconnect();
  }
  return (runs) => runConcurrently(runs, playDaily, runs);
}

export async function benchmarkStorage(): Promise<void> {
  await measureRunSize('A run in a duel', prepareDuels);
  await measureRunSize('A run of the daily', prepareDailies);
}
