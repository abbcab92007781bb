import { expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { pluckField, startDaily } from './support/games.ts';
import { playRace, playRatedRace } from './support/races.ts';
import { HOUR } from './support/server.ts';

const getPastGames = async (viewer, { id }, page = 1) => viewer.get(`/api/players/${id}/games?page=${page}`);

test('a profile aggregates public races, and omits private races and attempts', async ({ server }) => {
  const [ada, ben, cy] = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => server.createPlayer(name)));
  const ratedId = await playRatedRace(server, [ada, ben]);
  const roomId = await playRace(server, [ben, ada, cy]);
  const privateId = await playRace(server, [cy, ada], { private: true });
  const challenge = await ben.postAction(roomId, 'challenge');
  const attempt = await ada.post(`/api/challenges/${challenge.id}/start`);
  await server.advanceClock(3000);
  await ada.postAction(attempt.id, 'finish');
  await ada.post('/api/races', { rules: 'giza' });

  const { before, change } = (await ada.getGame(ratedId)).runs.find((run) => run.playerId === ada.id).rating;
  expect(change).toBeGreaterThan(0);
  const againstCy = { playerId: cy.id, wins: 0, draws: 1, losses: 0 };
  expect(await cy.get(`/api/players/${ada.id}`)).toMatchObject({
    name: 'Ada',
    races: 2,
    firsts: 1,
    ratings: [
      {
        variant: 'pyramid',
        games: 1,
        rating: before + change,
        history: [{ rating: 1500 }, { rating: before + change }],
      },
    ],
    rivals: [{ name: 'Ben', wins: 1, draws: 0, losses: 1 }, againstCy],
    againstYou: againstCy,
  });

  const anonymousClient = server.createClient();
  expect((await anonymousClient.get(`/api/players/${ada.id}`)).againstYou).toBeNull();
  for (const viewer of [anonymousClient, ada]) {
    expect((await getPastGames(viewer, ada)).games).toMatchObject([
      {
        id: roomId,
        place: 2,
        fewestLeft: 28,
        ratingChange: null,
        opponents: [{ name: 'Ben', place: 1 }, { name: 'Cy' }],
      },
      { id: ratedId, place: 1, ratingChange: change, opponents: [{ name: 'Ben', hasProfile: true }] },
    ]);
  }
  expect(anonymousClient.received.join()).not.toMatch(new RegExp(`${privateId}|${attempt.id}`));
});

test('other viewers see a daily only after its day closes, and past games are paginated', async ({
  server,
}) => {
  const [ada, anonymousClient] = [await server.createPlayer('Ada'), server.createClient()];
  const ids = [];
  for (let day = 1; day <= 21; day += 1) {
    await server.skipDays(1);
    const { id } = await ada.post('/api/daily/pyramid/start');
    await ada.postAction(id, 'finish');
    ids.unshift(id);
  }
  const [first, second] = [await getPastGames(ada, ada), await getPastGames(ada, ada, 2)];
  expect(pluckField([...first.games, ...second.games], 'id')).toEqual(ids);
  expect([first.hasMore, second.hasMore]).toEqual([true, false]);

  const { id, line } = await startDaily(server, ada, 'giza');
  await server.advanceClock(1000);
  await ada.playMoves(id, line);
  expect((await anonymousClient.get(`/api/players/${ada.id}`)).streak).toBe(1);
  await server.advanceClock(13 * HOUR - 1001);
  expect(pluckField((await getPastGames(anonymousClient, ada)).games, 'id')).toEqual(ids.slice(1));
  await server.advanceClock(1);
  expect((await getPastGames(anonymousClient, ada)).games[0]).toMatchObject({
    id,
    fewestLeft: 0,
    timeMs: 1000,
    opponents: [],
  });
  expect(anonymousClient.receivedCards).toEqual(new Set());
});

test('bots and hidden players have no profile and are not listed as rivals', async ({ server }) => {
  const [ada, ben] = [await server.createPlayer('Ada'), await server.createPlayer('Ben')];
  await ada.post('/api/races', { rules: 'pyramid', bot: 'easy' });
  await playRace(server, [ada, ben]);
  await server.db.prisma.player.update({ where: { id: ben.id }, data: { hidden: true } });
  for (const id of ['bot-easy', ben.id, 'nobody']) {
    await expect(ada.get(`/api/players/${id}`)).rejects.toThrow('404 not-found');
    await expect(getPastGames(ada, { id })).rejects.toThrow('404 not-found');
  }
  expect(await ada.get(`/api/players/${ada.id}`)).toMatchObject({ races: 1, rivals: [] });
  expect((await getPastGames(ada, ada)).games[0].opponents).toMatchObject([{ hasProfile: false }]);
});

test('rivals are computed from the latest 500 races, and againstYou from all races', async ({ server }) => {
  const { prisma } = server.db;
  const [ada, ben, cy] = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => server.createPlayer(name)));
  await playRace(server, [ada, ben]);
  await server.advanceClock(HOUR);
  const id = await playRace(server, [cy, ada]);
  const ids = Array.from({ length: 500 }, (_, index) => `copy-${index}`);
  const game = await prisma.game.findUniqueOrThrow({ where: { id } });
  const runs = await prisma.run.findMany({ where: { gameId: id } });
  await prisma.game.createMany({ data: ids.map((id) => ({ ...game, id })) });
  await prisma.run.createMany({ data: ids.flatMap((gameId) => runs.map((run) => ({ ...run, gameId }))) });

  const getProfileAs = (viewer) => viewer.get(`/api/players/${ada.id}`);
  expect(await getProfileAs(ada)).toMatchObject({
    races: 502,
    firsts: 1,
    rivals: [{ name: 'Cy', losses: 500 }],
  });
  expect((await getProfileAs(cy)).againstYou).toMatchObject({ wins: 0, losses: 501 });
  expect((await getProfileAs(ben)).againstYou).toMatchObject({ wins: 1, losses: 0 });
});
