import { formatDeck, maskUnseenCards, createInitialBoard, getRuleSet } from '@pyramid/core/rules';
import { solveBoard } from '@pyramid/core/solver';
import { describe, expect, vi } from 'vitest';
import { test } from './support/fixtures.ts';
import { pluckField, getMovesUntilCardsLeft, startDaily } from './support/games.ts';
import { HOUR, MINUTE, SECOND } from './support/server.ts';

const getLeaderboard = (viewer, variant, query = '') =>
  viewer.get(`/api/daily/${variant}/leaderboard?${query}`);

/** Plays today's Giza: waits `seconds`, makes and undoes a move `undos` times, then plays to `cardsLeft`. */
async function playRankedRun(server, name, { cardsLeft = 0, undos = 0, seconds = 0 }) {
  const player = await server.createPlayer(name);
  const daily = await startDaily(server, player, 'giza');
  await server.advanceClock(seconds * SECOND);
  await player.playMoves(daily.id, [
    ...Array(undos).fill([daily.line[0], 'undo']).flat(),
    ...getMovesUntilCardsLeft(cardsLeft, daily),
  ]);
  await player.postAction(daily.id, 'finish');
  return player;
}

describe('a run', () => {
  test('starts immediately, on the same deal for every player of that day', async ({ server }) => {
    const players = await Promise.all([1, 2, 3].map(() => server.createPlayer()));
    const games = await Promise.all(players.map((player) => player.post('/api/daily/pyramid/start')));
    const deck = formatDeck(maskUnseenCards(await server.getDeck(games[0].id), 28));
    expect(games).toMatchObject(games.map(() => ({ phase: 'playing', day: server.today, runs: [{ deck }] })));

    await server.restart();
    expect((await (await server.createPlayer()).post('/api/daily/pyramid/start')).runs[0].deck).toBe(deck);
    await server.skipDays(1);
    expect((await players[0].post('/api/daily/pyramid/start')).runs[0].deck).not.toBe(deck);
  });

  test('is unique per day across concurrent starts, resumes and starts after its end', async ({ server }) => {
    const ada = await server.createPlayer();
    const requestStart = () => ada.post('/api/daily/pyramid/start');
    const [{ id, startsAt }, ...duplicates] = await Promise.all([
      requestStart(),
      requestStart(),
      requestStart(),
    ]);
    expect(pluckField(duplicates, 'id')).toEqual([id, id]);

    await ada.playMoves(id, ['draw']);
    await server.advanceClock(10 * MINUTE);
    expect(await requestStart()).toMatchObject({ id, startsAt, runs: [{ moves: ['draw'] }] });
    await ada.postAction(id, 'finish');
    expect(await requestStart()).toMatchObject({ id, phase: 'over' });
    expect((await getLeaderboard(ada, 'pyramid')).total).toBe(1);
  });

  test('is on the leaderboard when its last move is acknowledged, with server time and par', async ({
    server,
  }) => {
    const ada = await server.createPlayer('Ada');
    const { id, deck, line } = await startDaily(server, ada);
    expect((await getLeaderboard(ada, 'pyramid')).entries).toEqual([]);
    await server.advanceClock(83_250);
    await ada.playMoves(id, line);
    expect((await getLeaderboard(ada, 'pyramid')).entries).toEqual([
      {
        rank: 1,
        tag: 0,
        playerId: ada.id,
        name: 'Ada',
        gameId: id,
        fewestLeft: 0,
        moves: line.length,
        undos: 0,
        timeMs: 83_250,
      },
    ]);

    const shortest = solveBoard(createInitialBoard(getRuleSet('pyramid'), deck), { goal: 'shortest' }).moves;
    await vi.waitFor(
      async () => expect((await getLeaderboard(ada, 'pyramid')).par).toBe(shortest.length),
      20_000,
    );
  });

  test('records the move count and time at which it reached its score', async ({ server }) => {
    const ada = await server.createPlayer();
    const daily = await startDaily(server, ada, 'giza');
    const opening = getMovesUntilCardsLeft(40, daily);
    await server.advanceClock(5 * SECOND);
    await ada.playMoves(daily.id, opening);
    await server.advanceClock(MINUTE);
    await ada.playMoves(daily.id, ['undo', opening.at(-1), 'undo']);
    await ada.postAction(daily.id, 'finish');
    expect((await getLeaderboard(ada, 'giza')).you).toMatchObject({
      moves: opening.length,
      undos: 0,
      timeMs: 5000,
    });
  });
});

describe('the status', () => {
  test('has the current rank and entry count of an ended run', async ({ server }) => {
    const ada = await playRankedRun(server, 'Ada', { seconds: 30 });
    await startDaily(server, ada, 'pyramid');
    await playRankedRun(server, 'Slow', { seconds: 40 });
    const getStandings = async () => pluckField((await ada.get('/api/daily')).runs, 'standing');
    expect(await getStandings()).toEqual([null, { rank: 1, total: 2 }]);
    await playRankedRun(server, 'Quick', { seconds: 20 });
    expect(await getStandings()).toEqual([null, { rank: 2, total: 3 }]);
  });

  test('excludes a struck run from the streak and the calendar’s clears', async ({ server }) => {
    const ada = await playRankedRun(server, 'Ada', { seconds: 30 });
    await server.skipDays(1);
    const { id, line } = await startDaily(server, ada, 'giza');
    await server.advanceClock(20 * SECOND);
    await ada.playMoves(id, line);
    const listedStatus = {
      streak: 2,
      runs: [{ struck: false, standing: { rank: 1, total: 1 } }],
    };
    expect(await ada.get('/api/daily')).toMatchObject(listedStatus);

    await server.app.services.moderation.setStruck(id, true);
    expect(await ada.get('/api/daily')).toMatchObject({
      streak: 1,
      runs: [{ struck: true, standing: null }],
    });
    expect((await ada.get(`/api/players/${ada.id}`)).streak).toBe(1);
    const { deals } = await ada.get(`/api/daily/calendar?month=${server.today.slice(0, 7)}`);
    expect(deals.at(-1).outcome).toBe('played');

    await server.app.services.moderation.setStruck(id, false);
    expect(await ada.get('/api/daily')).toMatchObject(listedStatus);
  });
});

describe('midnight', () => {
  test('a run that spans midnight counts for its start day, extends the streak, and leaves the new daily available', async ({
    server,
  }) => {
    const ada = await playRankedRun(server, 'Ada', {});
    await server.skipDays(1);
    await server.advanceClock(12 * HOUR - MINUTE);
    const firstDay = server.today;
    const { id, line } = await startDaily(server, ada);
    await server.advanceClock(2 * MINUTE);
    expect((await ada.post('/api/daily/pyramid/start')).id).toBe(id);
    await ada.playMoves(id, line);

    expect((await getLeaderboard(ada, 'pyramid', `day=${firstDay}`)).you).toMatchObject({
      timeMs: 2 * MINUTE,
    });
    expect((await getLeaderboard(ada, 'pyramid')).entries).toEqual([]);
    expect(await ada.get('/api/daily')).toMatchObject({ day: server.today, streak: 2, runs: [] });
    expect(await ada.post('/api/daily/pyramid/start')).toMatchObject({ day: server.today, phase: 'playing' });

    await server.skipDays(1);
    expect((await ada.get('/api/daily')).streak).toBe(0);
  });

  test('the day closes at 01:00, which ends its open runs and publishes its deck', async ({ server }) => {
    const [ada, anonymousClient, day] = [await server.createPlayer(), server.createClient(), server.today];
    const daily = await startDaily(server, ada);
    await ada.playMoves(daily.id, getMovesUntilCardsLeft(26, daily));

    await server.advanceClock(13 * HOUR - 1);
    expect(await getLeaderboard(anonymousClient, 'pyramid', `day=${day}`)).toMatchObject({
      total: 0,
      closesAt: server.clock.now() + 1,
      deck: null,
      runsOpen: false,
    });
    await server.advanceClock(1);
    const deck = formatDeck(daily.deck);
    expect(await getLeaderboard(anonymousClient, 'pyramid', `day=${day}`)).toMatchObject({
      total: 1,
      closesAt: null,
      deck,
      runsOpen: true,
    });
    expect((await anonymousClient.getGame(daily.id)).runs[0]).toMatchObject({ end: 'time', deck });
  });
});

describe('the leaderboard', () => {
  test('supports both orders, shares ranks across pages, and includes the viewer’s entry', async ({
    server,
  }) => {
    await playRankedRun(server, 'Quick', { undos: 2, seconds: 20 });
    await playRankedRun(server, 'Tied', { seconds: 50 });
    await playRankedRun(server, 'Tied', { seconds: 50 });
    await playRankedRun(server, 'Tidy', { seconds: 40 });
    const unclearedPlayer = await playRankedRun(server, 'Short', { cardsLeft: 10, seconds: 1 });
    const getRows = async (query) =>
      (await getLeaderboard(unclearedPlayer, 'giza', query)).entries.map(
        ({ rank, name }) => `${rank} ${name}`,
      );

    expect(await getRows('')).toEqual(['1 Tidy', '2 Tied', '2 Tied', '4 Quick', '5 Short']);
    expect(await getRows('order=time')).toEqual(['1 Quick', '2 Tidy', '3 Tied', '3 Tied']);
    expect(await getRows('pageSize=2&page=2')).toEqual(['2 Tied', '4 Quick']);
    expect(await getRows('pageSize=2&page=4')).toEqual([]);
    expect(await getLeaderboard(unclearedPlayer, 'giza', 'pageSize=2')).toMatchObject({
      total: 5,
      you: { rank: 5, name: 'Short' },
    });
    expect(await getLeaderboard(unclearedPlayer, 'giza', 'order=time')).toMatchObject({
      total: 4,
      you: null,
    });
    expect((await getLeaderboard(unclearedPlayer, 'giza', 'order=time')).entries[0]).toMatchObject({
      moves: 32,
      undos: 2,
    });
  });

  test('links to the previous and next day with results', async ({ server }) => {
    const [ada, playedDay] = [await playRankedRun(server, 'Ada', {}), server.today];
    await server.skipDays(5);
    expect(await getLeaderboard(ada, 'giza')).toMatchObject({
      total: 0,
      previousDay: playedDay,
      nextDay: null,
    });
    expect(await getLeaderboard(ada, 'giza', `day=${playedDay}`)).toMatchObject({
      total: 1,
      nextDay: server.today,
    });
  });

  test.for([
    ['rename', (player) => player.post('/api/players', { name: 'Renamed' }), ['Renamed']],
    ['deletion', (player) => player.post('/api/account/delete', { playerId: player.id }), []],
  ])('pushes the %s of a listed player', async ([, changePlayer, expectedNames], { server }) => {
    const subscriber = server.createClient();
    const expectPushCount = (count) =>
      vi.waitFor(async () => expect(await subscriber.getPushes('leaderboard')).toHaveLength(count), 5000);
    await subscriber.emit('watchLeaderboard', { variant: 'giza', day: server.today });
    const ada = await playRankedRun(server, 'Ada', {});
    await expectPushCount(1);
    await changePlayer(ada);
    await expectPushCount(2);
    expect(pluckField((await getLeaderboard(subscriber, 'giza')).entries, 'name')).toEqual(expectedNames);
  });

  test('pushes a change to its subscribers only', async ({ server }) => {
    const [subscriber, other] = [server.createClient(), server.createClient()];
    await subscriber.emit('watchLeaderboard', { variant: 'giza', day: server.today });
    await other.emit('watchLeaderboard', { variant: 'giza', day: server.today });
    await other.emit('watchLeaderboard', { variant: 'pyramid', day: server.today });
    await playRankedRun(server, 'Ada', {});
    await vi.waitFor(async () => expect(await subscriber.getPushes('leaderboard')).toHaveLength(1), 5000);
    expect(await other.getPushes('leaderboard')).toEqual([]);
  });
});

test('the distribution groups clears by time and other runs by cards left, and marks the viewer’s group', async ({
  server,
}) => {
  await playRankedRun(server, 'Quick', { seconds: 59 });
  await playRankedRun(server, 'Slow', { seconds: 700 });
  await playRankedRun(server, 'Short', { cardsLeft: 15 });
  await playRankedRun(server, 'Steady', { seconds: 119 });
  const viewer = await playRankedRun(server, 'You', { seconds: 60 });
  await startDaily(server, await server.createPlayer(), 'giza');

  const { groups } = await viewer.get('/api/daily/giza/distribution');
  expect(pluckField(groups, 'players')).toEqual([1, 2, 0, 0, 0, 0, 1, 0, 1, 0]);
  expect(groups.filter((group) => group.you)).toMatchObject([
    { measure: 'timeMs', from: 60_000, below: 120_000 },
  ]);
});

test('the calendar lists a month’s deals with the viewer’s outcome', async ({ server }) => {
  await server.setTime(Date.parse('2032-03-30T12:00Z'));
  const ada = await playRankedRun(server, 'Ada', {});
  await server.skipDays(1);
  await startDaily(server, ada, 'pyramid');
  await playRankedRun(server, 'Ben', {});
  await server.skipDays(1);
  await playRankedRun(server, 'Cy', {});

  expect((await ada.get('/api/daily/calendar?month=2032-03')).deals).toEqual([
    { day: '2032-03-30', variant: 'giza', outcome: 'cleared' },
    { day: '2032-03-31', variant: 'pyramid', outcome: 'played' },
    { day: '2032-03-31', variant: 'giza', outcome: null },
  ]);
});

describe('access to a daily', () => {
  test('only players who cleared the daily can watch it', async ({ server }) => {
    const [ada, clearedPlayer, quitter] = [
      await server.createPlayer(),
      await server.createPlayer(),
      await server.createPlayer(),
    ];
    const { id, line } = await startDaily(server, ada);
    await clearedPlayer.playMoves((await startDaily(server, clearedPlayer)).id, line);
    await quitter.postAction((await startDaily(server, quitter)).id, 'finish');
    const otherVariant = await playRankedRun(server, 'Giza', {});

    for (const deniedViewer of [server.createClient(), quitter, otherVariant]) {
      await expect(deniedViewer.getGame(id)).rejects.toThrow('403 forbidden');
      expect(await deniedViewer.watchGame(id)).toMatchObject({ ok: false, code: 'forbidden' });
      expect(await deniedViewer.get('/api/live')).toEqual({ games: [] });
    }
    for (const action of ['join', 'leave', 'ready', 'start', 'finish', 'rematch']) {
      await expect(quitter.postAction(id, action)).rejects.toThrow(/^403/);
    }
    expect(pluckField((await clearedPlayer.get('/api/live')).games, 'id')).toEqual([id]);
    expect(await clearedPlayer.watchGame(id)).toMatchObject({ ok: true });
  });

  test('finishing early does not show the rest of the stock', async ({ server }) => {
    const ada = await server.createPlayer();
    const { id, deck } = await startDaily(server, ada);
    await ada.watchGame(id);
    await ada.playMoves(id, ['draw']);
    await ada.postAction(id, 'finish');
    await Promise.all([
      ada.getGame(id),
      ada.watchGame(id),
      getLeaderboard(ada, 'pyramid'),
      ada.post('/api/daily/pyramid/start'),
    ]);
    expect(ada.receivedCards).toEqual(new Set(deck.slice(0, 29)));
  });
});
