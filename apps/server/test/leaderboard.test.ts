import * as fc from 'fast-check';
import { expect } from 'vitest';
import { splitBands } from '../src/features/daily/band-queries.ts';
import { deleteDailyResults, relistResults } from '../src/features/daily/result-queries.ts';
import { test } from './support/fixtures.ts';
import { pluckField, startDaily } from './support/games.ts';

const MEASURES = { score: ['fewestLeft', 'moves', 'timeMs'], time: ['timeMs', 'moves'] };

/** Reference implementation of the leaderboard: sorts every entry in memory. */
function computeExpectedRows(entries, order) {
  const compareEntries = (a, b) =>
    MEASURES[order].map((measure) => a[measure] - b[measure]).find(Boolean) ?? 0;
  const listed = entries.filter(
    ({ listed, fewestLeft }) => listed && (order === 'score' || fewestLeft === 0),
  );
  let rank = 0;
  return listed
    .sort((a, b) => compareEntries(a, b) || a.arrival - b.arrival)
    .map((entry, index) => {
      if (index === 0 || compareEntries(listed[index - 1], entry) !== 0) rank = index + 1;
      return `${rank} ${entry.playerId}`;
    });
}

/** Inserts `count` results with many ties directly, and adds them to the first band of each ordering. */
async function addResults({ db: { prisma }, today: day }, count) {
  const score = fc.record({
    fewestLeft: fc.constantFrom(0, 0, 0, 7, 52),
    moves: fc.integer({ min: 28, max: 31 }),
    timeMs: fc.integer({ min: 0, max: 40 }).map((steps) => steps * 10_000),
  });
  const deal = { variant: 'giza', day };
  const entries = (await fc.sample(score, { seed: 7, numRuns: count })).map((measures, index) => {
    const id = `seeded${index}`;
    return { ...deal, ...measures, playerId: id, gameId: id, undos: 0, arrival: index + 2, listed: true };
  });
  const dayStart = new Date(day);
  await prisma.player.createMany({
    data: entries.map(({ playerId }) => ({ id: playerId, name: 'Seeded', createdAt: dayStart })),
  });
  const game = { rules: 'giza', deck: new Uint8Array(), phase: 'over', version: 2, endsAt: dayStart };
  await prisma.game.createMany({ data: entries.map(({ gameId }) => ({ id: gameId, ...game })) });
  await prisma.dailyEntry.createMany({ data: entries });
  await prisma.dailyDeal.updateMany({ where: deal, data: { results: { increment: count } } });
  for (const ordering of ['score', 'time']) {
    const increment = computeExpectedRows(entries, ordering).length;
    await prisma.dailyBand.updateMany({ where: { ...deal, ordering }, data: { size: { increment } } });
  }
  // The next result splits the bands of the score ordering.
  await splitBands(prisma, { ...deal, ordering: 'time' });
}

test('a leaderboard with many bands keeps exact ranks and pages as results are added and removed', async ({
  server,
}) => {
  const { prisma } = server.db;
  const finishRun = async (shouldClear) => {
    const player = await server.createPlayer();
    const { id, line } = await startDaily(server, player, 'giza');
    await (shouldClear ? player.playMoves(id, line) : player.postAction(id, 'finish'));
    return player;
  };
  await finishRun(false);
  await addResults(server, 2600);
  const [winner, resignedPlayer] = await Promise.all([true, false, true, false].map(finishRun));

  // Entries at a band boundary are the most likely to be miscounted.
  const bands = await prisma.dailyBand.findMany({ where: { day: server.today, arrival: { gt: 0 } } });
  expect(bands.length).toBeGreaterThan(6);
  const [restoredEntry, deletedEntry, ...hidden] = await prisma.dailyEntry.findMany({
    where: { day: server.today, arrival: { in: pluckField(bands, 'arrival') } },
  });
  const setHidden = async ({ playerId: id }, hidden) => {
    await prisma.player.update({ where: { id }, data: { hidden } });
    await relistResults(prisma, id);
  };
  for (const entry of [restoredEntry, ...hidden]) await setHidden(entry, true);
  await setHidden(restoredEntry, false);
  await deleteDailyResults(prisma, deletedEntry.playerId);

  const entries = await prisma.dailyEntry.findMany({ where: { day: server.today } });
  for (const [order, viewer] of [
    ['score', resignedPlayer],
    ['time', winner],
  ]) {
    const expected = computeExpectedRows(entries, order);
    const pages = [];
    for (let page = 1; pages.at(-1)?.entries.length !== 0; page += 1)
      pages.push(await viewer.get(`/api/daily/giza/leaderboard?order=${order}&page=${page}&pageSize=97`));
    const formatRow = ({ rank, playerId }) => `${rank} ${playerId}`;
    expect(pluckField(pages, 'entries').flat().map(formatRow)).toEqual(expected);
    expect(pages[0].total).toBe(expected.length);
    expect(expected).toContain(formatRow(pages[0].you));
  }

  const { groups } = await winner.get('/api/daily/giza/distribution');
  const isInGroup =
    ({ measure, from, below }) =>
    (entry) =>
      entry.listed &&
      (measure === 'timeMs') === (entry.fewestLeft === 0) &&
      entry[measure] >= from &&
      entry[measure] < (below ?? Infinity);
  expect(pluckField(groups, 'players')).toEqual(
    groups.map((group) => entries.filter(isInGroup(group)).length),
  );
});
