import { makeFriends } from '../../../apps/server/test/support/friends.ts';
import { getMovesUntilCardsLeft, loadDeal, startDaily } from '../../../apps/server/test/support/games.ts';
import { expect } from './fixtures.ts';
import { signInAs } from './online.ts';

/** Starts a Giza race between `players`, in which the last player has removed some cards. */
async function startRaceBetween(server, players) {
  const race = await loadDeal(server, await players[0].post('/api/races', { rules: 'giza' }));
  for (const player of players) {
    await player.postAction(race.id, 'join');
    await player.watchGame(race.id);
  }
  for (const player of players) await player.postAction(race.id, 'ready');
  await server.advanceClock(3000);
  await players.at(-1).playMoves(race.id, getMovesUntilCardsLeft(40, race));
  return race;
}

/**
 * Signs `page` in as `playerName`, who has a rival, a league and games in every phase. Returns the path of
 * each of the app's pages, by a description.
 */
export async function createEveryPage(server, page, playerName, rivalName) {
  const [player, rival] = [await server.createPlayer(playerName), await server.createPlayer(rivalName)];
  await signInAs(server, page, player);
  const league = await player.post('/api/leagues', { name: 'Chess club' });
  await rival.post(`/api/league-invites/${league.inviteToken}/join`);
  const rivalLeague = await rival.post('/api/leagues', { name: 'Chess club' });
  const dailies = [];
  for (const client of [player, rival]) {
    const daily = await startDaily(server, client, 'giza');
    await client.playMoves(daily.id, daily.line);
    dailies.push(daily);
  }
  await makeFriends(player, rival);
  const finishedRace = await startRaceBetween(server, [player, rival]);
  await player.postAction(finishedRace.id, 'finish');
  const challenge = await rival.postAction(dailies[1].id, 'challenge');
  const lobby = await player.post('/api/races', { rules: 'pyramid', seats: 3 });
  await rival.postAction(lobby.id, 'join');
  const race = await startRaceBetween(server, [player, rival]);
  const watchedRace = await startRaceBetween(server, [
    await server.createPlayer(),
    await server.createPlayer(),
  ]);
  await rival.post(`/api/challenges/${challenge.id}/send`, { playerIds: [player.id] });
  return {
    race: `/g/${race.id}`,
    watchedRace: `/g/${watchedRace.id}`,
    lobby: `/g/${lobby.id}`,
    room: `/r/${finishedRace.id}`,
    raceResult: `/g/${finishedRace.id}`,
    dailyResult: `/g/${dailies[0].id}`,
    inbox: '/inbox',
    replay: `/g/${finishedRace.id}/replay`,
    challenge: `/c/${challenge.id}`,
    profile: `/p/${rival.id}`,
    league: `/leagues/${league.id}`,
    friends: '/friends',
    friendLink: `/f/${(await rival.post('/api/me/friend-link')).token}`,
    leagueInvite: `/l/${rivalLeague.inviteToken}`,
    solo: '/play/pyramid,passes=3#deal=9',
    review: '/review#rules=giza&deal=8&moves=Kh.5s8d.2dJs.6c7h.3hTs.Kc.2hJh',
    daily: '/daily?variant=giza',
    lesson: '/learn/pyramid',
    inbox: '/inbox',
    home: '/',
    notFound: '/nowhere',
    ...Object.fromEntries(
      ['race', 'watch', 'tv', 'account', 'sign-in', 'leagues', 'deal', 'stats', 'quick'].map((name) => [
        `/${name}`,
        `/${name}`,
      ]),
    ),
  };
}

/** Opens `path`, and waits until its data and its font have loaded. */
export async function openLoadedPage(page, path) {
  await page.goto(path, { waitUntil: 'networkidle' });
  await expect(page.getByRole('main')).toBeVisible();
  await expect(page.locator('.notice.loading')).toHaveCount(0);
}
