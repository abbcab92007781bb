import { expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { loadDeal, startDaily } from './support/games.ts';
import { SECOND } from './support/server.ts';

test('the personal best is the fastest earlier clear with the same rules, on a deal that was not known', async ({
  server,
}) => {
  const ada = await server.createPlayer();
  async function clearDeal({ id, line }, seconds) {
    await server.advanceClock(seconds * SECOND);
    await ada.playMoves(id, line);
    return id;
  }
  async function clearRace(settings, seconds) {
    const lobby = await ada.post('/api/races', { rules: 'giza', bot: 'easy', ...settings });
    await ada.postAction(lobby.id, 'ready');
    await server.advanceClock(3 * SECOND);
    return clearDeal(await loadDeal(server, lobby), seconds);
  }
  const getBestMs = async (id, viewer = ada) =>
    (await viewer.get(`/api/games/${id}/personal-best`)).previousBestMs;

  const daily = await startDaily(server, ada, 'giza');
  await clearDeal(daily, 9);
  await clearDeal(await startDaily(server, ada, 'pyramid'), 1);
  const knownId = await clearRace({ deck: daily.deck.join(' ') }, 2);
  const recordId = await clearRace({}, 7);
  const slowerId = await clearRace({}, 8);

  const gameIds = [daily.id, knownId, recordId, slowerId];
  expect(await Promise.all(gameIds.map((id) => getBestMs(id)))).toEqual([null, null, 9000, 7000]);
  expect(await getBestMs(recordId, await server.createPlayer())).toBeNull();
  await server.app.services.moderation.setStruck(daily.id, true);
  expect(await getBestMs(recordId)).toBeNull();
});
