import { describe, expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { getMovesUntilCardsLeft, startDaily, startRace } from './support/games.ts';
import { HOUR, SECOND } from './support/server.ts';

/** Ada scores at 10 s. After `disturbClock`, Ben reaches the same score 5 s later, and both finish. */
async function playEqualScores(server, disturbClock) {
  const race = await startRace(server);
  const [ada, ben] = race.players;
  const moves = getMovesUntilCardsLeft(20, race);
  await server.advanceClock(10 * SECOND);
  await ada.playMoves(race.id, moves);
  await disturbClock();
  await server.advanceClock(5 * SECOND);
  await ben.playMoves(race.id, moves);
  await ada.postAction(race.id, 'finish');
  await ben.postAction(race.id, 'finish');
  const { runs, startsAt, endsAt } = await ada.getGame(race.id);
  return {
    results: runs.map(({ place, times }) => ({ place, timeMs: times.at(-1) })),
    durationMs: endsAt - startsAt,
  };
}

/** Within 5 ms, because each check slews the clock by 0.5 ms while a step is deferred. */
const closeToMs = (timeMs) => expect.closeTo(timeMs, -1);

const UNDISTURBED_RACE = {
  results: [
    { place: 1, timeMs: 10 * SECOND },
    { place: 2, timeMs: closeToMs(15 * SECOND) },
  ],
  durationMs: closeToMs(15 * SECOND),
};

test.afterEach(async ({ fileServer }) => {
  await fileServer.skipDays(1);
  await fileServer.stepWallClock(-fileServer.wallClockErrorMs);
});

describe.for([-HOUR, HOUR])('a wall clock step of %i ms', (deltaMs) => {
  test('changes no time or place in a race', async ({ server }) => {
    expect(await playEqualScores(server, () => server.stepWallClock(deltaMs))).toEqual(UNDISTURBED_RACE);
  });

  test('changes no time in a daily, and is adopted once the run has ended', async ({ server }) => {
    const ada = await server.createPlayer('Ada');
    const daily = await startDaily(server, ada);
    await server.advanceClock(3 * SECOND);
    await server.stepWallClock(deltaMs);
    await server.advanceClock(40 * SECOND);
    await ada.playMoves(daily.id, daily.line);
    const { runs, startsAt } = await ada.getGame(daily.id);
    expect(runs[0].end).toBe('cleared');
    expect(runs[0].times.at(-1)).toEqual(closeToMs(server.clock.now() - startsAt));

    await server.advanceClock(0);
    expect((await ada.getGame(daily.id)).now).toBe(server.clock.now() + deltaMs);
  });
});

test('a server that restarts with its clock behind continues from the last recorded move', async ({
  server,
}) => {
  const restartBehind = async () => {
    await server.stop();
    server.wallClockErrorMs = -HOUR;
    await server.listen();
  };
  expect(await playEqualScores(server, restartBehind)).toEqual(UNDISTURBED_RACE);
});

test('a move timed by a server whose clock is behind ranks after every earlier move', async ({ server }) => {
  const { results, durationMs } = await playEqualScores(server, () => server.advanceClock(-HOUR));
  expect(results.map(({ place }) => place)).toEqual([1, 2]);
  expect(results[1].timeMs).toBeGreaterThan(10 * SECOND);
  expect(durationMs).toBe(results[1].timeMs);
});

test('a small drift is slewed during a game', async ({ server }) => {
  const { id, players } = await startRace(server);
  server.wallClockErrorMs = 2;
  for (let checkIndex = 0; checkIndex < 10; checkIndex += 1) await server.advanceClock(0);
  expect((await players[0].getGame(id)).now).toBe(server.clock.now() + 2);
});
