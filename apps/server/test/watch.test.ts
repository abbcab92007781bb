import { formatDeck, maskUnseenCards } from '@pyramid/core/rules';
import { describe, expect, vi } from 'vitest';
import { test } from './support/fixtures.ts';
import { pluckField, getMovesUntilCardsLeft, createFullLobby, startRace } from './support/games.ts';

describe('visibility', () => {
  test('a racer receives only an opponent’s score and cleared slots', async ({ server }) => {
    const race = await startRace(server);
    const {
      id,
      deck,
      players: [ada, ben],
    } = race;
    await ben.playMoves(id, getMovesUntilCardsLeft(10, race));
    const { cardsLeft, cleared } = (await ben.getGame(id)).runs[1];

    const { game } = await ada.watchGame(id);
    for (const opponentRun of [game.runs[1], (await ada.getGame(id)).runs[1]]) {
      expect(Object.keys(opponentRun).sort().join(' ')).toBe(
        'cardsLeft cleared delayMs end fewestLeft headStartS kind name place playerId ready tag wins',
      );
    }
    const progress = { gameId: id, playerId: ben.id, cardsLeft, fewestLeft: cardsLeft, cleared };
    expect((await ada.getPushes('progress')).at(-1)).toEqual(progress);
    expect(cleared.toString(2).replaceAll('0', '')).toHaveLength(28 - cardsLeft);
    expect(await ada.getPushes('moves')).toEqual([]);
    expect(ada.receivedCards).toEqual(new Set(deck.slice(0, 28)));
  });

  test('an opponent’s draws are not pushed', async ({ server }) => {
    const {
      id,
      players: [ada, ben],
    } = await startRace(server);
    await ben.playMoves(id, ['draw', 'draw']);
    expect(await ada.getPushes('progress')).toEqual([]);
  });

  test('the error for a move with a stock card does not depend on the card', async ({ server }) => {
    const {
      id,
      deck,
      players: [ada],
    } = await startRace(server);
    const acks = await Promise.all(deck.slice(28).map((card) => ada.sendMove(id, 1, card)));
    expect(acks).toEqual(
      deck.slice(28).map((card) => ({
        ok: false,
        code: 'illegal',
        reason: 'card-unavailable',
        params: { card },
        message: `${card} is not available.`,
      })),
    );
  });

  test('a spectator who joins mid-game sees each board as its player does', async ({ server }) => {
    const {
      id,
      deck,
      players: [ada, ben],
    } = await startRace(server);
    await ada.playMoves(id, ['draw', 'draw']);
    const spectator = server.createClient();
    expect((await spectator.watchGame(id)).game.runs).toMatchObject([
      { deck: formatDeck(maskUnseenCards(deck, 30)), moves: ['draw', 'draw'] },
      { deck: formatDeck(maskUnseenCards(deck, 28)), moves: [] },
    ]);

    await ben.playMoves(id, ['draw']);
    await ada.playMoves(id, ['draw']);
    expect(await spectator.getPushes('moves')).toMatchObject([
      { playerId: ben.id, seq: 1, moves: ['draw'], revealed: [deck[28]] },
      { playerId: ada.id, seq: 3, moves: ['draw'], revealed: [deck[30]] },
    ]);
    expect(spectator.receivedCards).toEqual(new Set(deck.slice(0, 31)));
  });

  test('a watcher who takes a seat gets a racer’s view', async ({ server }) => {
    const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
    const { id } = await ada.post('/api/races', { rules: 'pyramid' });
    await ben.watchGame(id);
    await ben.postAction(id, 'join');
    for (const player of [ada, ben]) await player.postAction(id, 'ready');
    await server.advanceClock(3000);
    await ada.playMoves(id, ['draw']);
    expect(await ben.getPushes('moves')).toEqual([]);
    expect(ben.receivedCards.size).toBe(28);
  });

  test('a racer whose run has ended sees the others, and all get the deck at the end', async ({ server }) => {
    const race = await startRace(server);
    const {
      id,
      deck,
      players: [ada, ben],
    } = race;
    await ada.playMoves(id, getMovesUntilCardsLeft(26, race));
    expect((await ada.postAction(id, 'finish')).runs[1].moves).toEqual([]);
    await ben.playMoves(id, ['draw']);
    expect(await ada.getPushes('moves')).toMatchObject([{ playerId: ben.id, moves: ['draw'] }]);

    await ben.postAction(id, 'finish');
    expect(pluckField((await server.createClient().getGame(id)).runs, 'deck')).toEqual([
      formatDeck(deck),
      formatDeck(deck),
    ]);
  });

  test('nothing is pushed to a socket that does not watch the game', async ({ server }) => {
    const {
      id,
      line,
      players: [ada],
    } = await startRace(server);
    const formerWatcher = server.createClient();
    await Promise.all([formerWatcher.watchGame(id), formerWatcher.emit('unwatch', { gameId: id })]);
    await ada.playMoves(id, line);
    await formerWatcher.getPushes('moves');
    expect(formerWatcher.pushes).toEqual([]);
  });
});

describe('presence', () => {
  const waitForPresence = (viewer, presence) =>
    vi.waitFor(async () => expect((await viewer.getPushes('presence')).at(-1)).toMatchObject(presence), 5000);

  test('spectators are counted once per player, excluding glance subscriptions', async ({ server }) => {
    const {
      id,
      players: [ada],
    } = await startRace(server);
    const [guest, signedInSpectator] = [server.createClient(), await server.createPlayer()];
    await server.createClient().emit('watch', { gameId: id, glance: true });
    for (const watcher of [
      guest,
      guest,
      signedInSpectator,
      server.openTab(signedInSpectator),
      server.openTab(ada),
    ])
      await watcher.watchGame(id);
    await waitForPresence(ada, { spectators: 2 });
    guest.socket.close();
    await waitForPresence(ada, { spectators: 1 });
  });

  test('a player whose last socket closes is absent, and does not forfeit', async ({ server }) => {
    const {
      id,
      players: [ada, ben],
    } = await startRace(server);
    ben.socket.close();
    await waitForPresence(ada, { present: [ada.id] });
    const newTab = server.openTab(ben);
    expect((await newTab.watchGame(id)).game.phase).toBe('playing');
    await waitForPresence(ada, { present: [ada.id, ben.id] });
  });
});

test('a race is listed from its start to its end, unless it is private', async ({ server }) => {
  const getLiveGames = async () => (await server.createClient().get('/api/live')).games;
  await createFullLobby(server);
  await startRace(server, { private: true });
  expect(await getLiveGames()).toEqual([]);

  const {
    id,
    line,
    players: [ada],
  } = await startRace(server, { rules: 'giza' });
  const entry = { id, rules: 'giza', names: ['Ada', 'Ben'] };
  expect(await getLiveGames()).toEqual([entry]);
  expect(await ada.get('/api/me/races')).toEqual({ games: [entry] });
  await ada.playMoves(id, line);
  expect(await getLiveGames()).toEqual([]);
  expect(await ada.get('/api/me/races')).toEqual({ games: [] });
});
