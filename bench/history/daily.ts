// Measures leaderboard reads at two sizes, and the burst of daily starts at midnight.
import { randomInt } from 'node:crypto';
import type { GameView, Leaderboard } from '../../packages/core/src/protocol/index.ts';
import { formatSpread, checkTarget, computePercentile, printHeading, printRow } from '../report.ts';
import { HttpClient } from '../load/http-client.ts';
import { runOpenLoop } from '../load/schedule.ts';
import { startPyramidServer } from '../load/start-server.ts';
import { getPlayerCookie, seedDatabase } from './seed.ts';

/** Enough samples that a single pause does not determine the 99th percentile. */
const SAMPLE_COUNT = 1000;
const BURST_SIZE = 5000;
const LEADERBOARD_PATH = '/api/daily/pyramid/leaderboard';

export async function benchmarkDaily(): Promise<void> {
  for (const results of [10_000, 1_000_000]) {
    await using cleanup = new AsyncDisposableStack();
    const seedConfig = { players: results, duels: 0, days: 1, dailiesPerDay: results, withLogs: false };
    const { url } = await startPyramidServer(cleanup, 'PostgreSQL', (settings) =>
      seedDatabase(settings, seedConfig),
    );
    const anonymousClient = new HttpClient(url);
    const pickPlayer = () => new HttpClient(url, getPlayerCookie(randomInt(Math.min(results, 100_000))));
    const pickOrder = () => (randomInt(2) ? 'score' : 'time');
    const { total: cleared } = await anonymousClient.get<Leaderboard>(`${LEADERBOARD_PATH}?order=time`);

    const queries = {
      'Top page, of 100': () => anonymousClient.get(`${LEADERBOARD_PATH}?order=${pickOrder()}`),
      'Any page, of 100': () =>
        anonymousClient.get(
          `${LEADERBOARD_PATH}?order=${pickOrder()}&page=${1 + randomInt(Math.floor(cleared / 100))}`,
        ),
      'Own rank': () => pickPlayer().get(`${LEADERBOARD_PATH}?order=${pickOrder()}&pageSize=1`),
      Distribution: () => pickPlayer().get('/api/daily/pyramid/distribution'),
    };
    printHeading([`${results.toLocaleString('en')} results`, 'ms: p50, p99']);
    const worst = [];
    for (const [name, read] of Object.entries(queries)) {
      await runOpenLoop({ perSecond: 50, count: 50 }, read);
      const latenciesMs = await runOpenLoop({ perSecond: 50, count: SAMPLE_COUNT }, read);
      printRow([name, formatSpread(latenciesMs)]);
      worst.push(computePercentile(latenciesMs, 0.99));
    }

    // Giza's deal has not been generated yet, which reproduces the state at midnight.
    const decks: unknown[] = [];
    const startMs = await runOpenLoop({ perSecond: BURST_SIZE / 10, count: BURST_SIZE }, async (index) =>
      decks.push(
        (await new HttpClient(url, getPlayerCookie(index)).post<GameView>('/api/daily/giza/start')).runs[0]
          ?.deck,
      ),
    );
    printRow([`${BURST_SIZE} starts in ten seconds`, formatSpread(startMs)]);
    console.log();
    checkTarget('The slowest reading at p99', Math.max(...worst), 20, ' ms');
    checkTarget(
      'Players without the day’s deal',
      BURST_SIZE - decks.filter((deck) => deck && deck === decks[0]).length,
      0,
    );
    console.log();
  }
}
