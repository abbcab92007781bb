import { expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { createFullLobby, getMovesUntilCardsLeft, pluckField, startDaily } from './support/games.ts';
import { SECOND } from './support/server.ts';

/** Starts a race in which Ben has a head start of 20 s over Ada. The clock is at Ben's start. */
async function startUnequalRace(server) {
  const race = await createFullLobby(server, { timeLimitS: 60 });
  const [ada, ben] = race.players;
  await ada.postAction(race.id, 'settings', { headStarts: [{ playerId: ben.id, headStartS: 20 }] });
  for (const player of race.players) await player.postAction(race.id, 'ready');
  await server.advanceClock(3 * SECOND);
  return { ...race, ada, ben };
}

test('a delayed player sees no card and makes no move before their own start', async ({ server }) => {
  const { id, deck, ada, ben } = await startUnequalRace(server);
  await ben.playMoves(id, ['draw']);
  await server.advanceClock(20 * SECOND - 1);
  const { runs, startsAt, endsAt } = await ada.getGame(id);
  expect(runs).toMatchObject([
    { headStartS: 0, delayMs: 20_000 },
    { headStartS: 20, delayMs: 0 },
  ]);
  expect(endsAt - startsAt).toBe(80 * SECOND);
  expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ ok: false, code: 'not-playing' });
  expect(ada.receivedCards).toEqual(new Set());

  await server.advanceClock(1);
  expect((await ada.getPushes('game')).at(-1).runs[0].moves).toEqual([]);
  expect(ada.receivedCards).toEqual(new Set(deck.slice(0, 28)));
  expect(await ada.sendMove(id, 1, 'draw')).toMatchObject({ ok: true });
});

test('a spectator gets progress but no card until every run has started', async ({ server }) => {
  const { ben, ...race } = await startUnequalRace(server);
  const spectator = server.createClient();
  await spectator.watchGame(race.id);
  await ben.playMoves(race.id, getMovesUntilCardsLeft(20, race));
  await expect
    .poll(async () => (await spectator.getPushes('progress')).at(-1)?.cardsLeft)
    .toBeLessThanOrEqual(20);
  await spectator.getGame(race.id);
  expect(spectator.receivedCards).toEqual(new Set());

  await server.advanceClock(20 * SECOND);
  expect(pluckField((await spectator.getGame(race.id)).runs, 'deck')).toEqual([
    expect.any(String),
    expect.any(String),
  ]);
});

test('places and replays use the race’s clock, and a ghost its player’s own time', async ({ server }) => {
  const { ada, ben, ...race } = await startUnequalRace(server);
  const moves = getMovesUntilCardsLeft(20, race);
  await server.advanceClock(22 * SECOND);
  await ben.playMoves(race.id, moves);
  await server.restart();
  await server.advanceClock(3 * SECOND);
  await ada.playMoves(race.id, moves);
  await ada.postAction(race.id, 'finish');
  const { runs } = await ben.postAction(race.id, 'finish');
  expect(runs).toMatchObject([
    { place: 2, scored: { timeMs: 25_000 } },
    { place: 1, scored: { timeMs: 22_000 } },
  ]);
  expect(runs[0].times[0]).toBe(25_000);

  const challenge = await ada.postAction(race.id, 'challenge');
  expect((await ada.get(`/api/challenges/${challenge.id}`)).ghost.timeMs).toBe(5000);
  expect(pluckField((await ben.postAction(race.id, 'rematch')).runs, 'headStartS')).toEqual([20]);
});

test('a clear within the head start decides the race', async ({ server }) => {
  const { id, line, ada, ben } = await startUnequalRace(server);
  await ben.playMoves(id, line);
  expect((await ada.getGame(id)).runs).toMatchObject([{ place: 2, end: 'decided', moves: [] }, { place: 1 }]);
});

test('a bot waits for the end of the player’s head start', async ({ server }) => {
  const ada = await server.createPlayer();
  const { id } = await ada.post('/api/races', { rules: 'giza', bot: 'hard' });
  await ada.postAction(id, 'settings', { headStarts: [{ playerId: ada.id, headStartS: 120 }] });
  await ada.postAction(id, 'ready');
  await server.advanceClock(120 * SECOND);
  expect((await ada.getGame(id)).runs[1].cardsLeft).toBe(52);
  const [, bot] = (await ada.postAction(id, 'finish')).runs;
  expect(bot.place).toBe(1);
  expect(bot.times[0]).toBeGreaterThan(120 * SECOND);
});

test('a new head start clears readiness, and needs a seated player and a valid length', async ({
  server,
}) => {
  const {
    id,
    players: [ada, ben],
  } = await createFullLobby(server);
  const setHeadStart = (playerId, headStartS) =>
    ada.postAction(id, 'settings', { headStarts: [{ playerId, headStartS }] });
  await ben.postAction(id, 'ready');
  expect((await setHeadStart(ada.id, 300)).runs).toMatchObject([{ headStartS: 300 }, { ready: false }]);
  await expect(setHeadStart(ada.id, 301)).rejects.toThrow('400');
  await expect(setHeadStart('nobody', 5)).rejects.toThrow('404');
});

test('a rated game has no head start', async ({ server }) => {
  const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
  await ada.post('/api/seeks', { variant: 'pyramid' });
  const { gameId } = await ben.post('/api/seeks', { variant: 'pyramid' });
  const headStarts = [{ playerId: ada.id, headStartS: 10 }];
  await expect(ada.postAction(gameId, 'settings', { headStarts })).rejects.toThrow('409 not-waiting');
});

test('the suggestion is the difference between recent times, extrapolated if a run did not clear', async ({
  server,
}) => {
  const {
    id,
    players: [ada, ben],
  } = await createFullLobby(server, { rules: 'giza' });
  const getSuggestion = async () => (await ada.get(`/api/games/${id}/head-starts`)).headStarts;
  const adaDaily = await startDaily(server, ada, 'giza');
  const benDaily = await startDaily(server, ben, 'giza');
  await server.advanceClock(61 * SECOND);
  await ada.playMoves(adaDaily.id, adaDaily.line);
  expect(await getSuggestion()).toEqual([]);

  await ben.playMoves(benDaily.id, getMovesUntilCardsLeft(26, benDaily));
  const {
    runs: [{ fewestLeft }],
  } = await ben.postAction(benDaily.id, 'finish');
  expect(await getSuggestion()).toEqual([
    { playerId: ada.id, headStartS: 0 },
    { playerId: ben.id, headStartS: { 26: 60, 25: 55 }[fewestLeft] },
  ]);
});
