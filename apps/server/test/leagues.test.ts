import { MAX_LEAGUE_MEMBERS, MAX_LEAGUES_PER_PLAYER } from '@pyramid/core/protocol';
import { expect } from 'vitest';
import { relistResults } from '../src/features/daily/result-queries.ts';
import { getLeagueSpan } from '../src/features/leagues/periods.ts';
import { test } from './support/fixtures.ts';
import { pluckField, getMovesUntilCardsLeft, startDaily } from './support/games.ts';

const joinLeague = (player, { inviteToken }) => player.post(`/api/league-invites/${inviteToken}/join`);
const getPlayerIds = (getRows) => pluckField(getRows, 'playerId');
const getOutcomeCodes = (outcomes) =>
  outcomes.map(({ reason }) => reason?.message.split(':')[0] ?? 'ok').sort();

/** Creates a league of `count` players. `players[0]` owns it, and the others join in order. */
async function createLeague(server, count) {
  const players = [];
  while (players.length < count) players.push(await server.createPlayer());
  const league = await players[0].post('/api/leagues', { name: '  The   Office ' });
  for (const player of players.slice(1)) {
    await server.advanceClock(1);
    await joinLeague(player, league);
  }
  return { ...league, path: `/api/leagues/${league.id}`, players };
}

async function playDaily(server, player, { cardsLeft, afterMs = 0, variant = 'pyramid' }) {
  const daily = await startDaily(server, player, variant);
  await server.advanceClock(afterMs);
  await player.playMoves(daily.id, getMovesUntilCardsLeft(cardsLeft, daily));
  await player.postAction(daily.id, 'finish');
  return daily.id;
}

async function hidePlayer({ db: { prisma } }, { id }) {
  await prisma.player.update({ where: { id }, data: { hidden: true } });
  await relistResults(prisma, id);
}

test('with generatedNamesOnly, no response contains a chosen league name', async ({ server }) => {
  const { path, inviteToken, players } = await createLeague(server, 1);
  const [owner] = players;
  const restartServer = (generatedNamesOnly) => {
    server.settings = { ...server.settings, generatedNamesOnly };
    return server.restart();
  };
  const getVisibleNames = async () => [
    (await owner.get(path)).name,
    (await owner.get(`/api/league-invites/${inviteToken}`)).name,
    (await owner.get('/api/leagues')).leagues[0].name,
    (await owner.get('/api/account/export')).leagues[0].name,
  ];

  await restartServer(true);
  expect([...new Set(await getVisibleNames())]).toEqual([expect.stringMatching(/^Team \w+ \w+ \d\d$/)]);
  await expect(owner.post(`${path}/rename`, { name: 'Rude' })).rejects.toThrow('403 forbidden');
  await expect(owner.post('/api/leagues', { name: 'Rude' })).rejects.toThrow('403 forbidden');
  await server.advanceClock(1);
  const second = await owner.post('/api/leagues', {});

  await restartServer(false);
  expect(await getVisibleNames()).toEqual(Array(4).fill('The Office'));
  expect((await owner.get(`/api/leagues/${second.id}`)).name).toBe(second.name);
});

test('each league route authorizes anonymous callers, non-members, members and the owner', async ({
  server,
}) => {
  const nonMember = await server.createPlayer();
  const routes = {
    'GET ': [404, 404, 200, 200],
    'GET /daily/giza': [404, 404, 200, 200],
    'GET /standings/Pyramid?period=Month': [404, 404, 200, 200],
    'POST /rename': [401, 404, 403, 200],
    'POST /remove': [401, 404, 403, 200],
    'POST /new-link': [401, 404, 403, 200],
    'POST /delete': [401, 404, 403, 200],
    'POST /leave': [401, 404, 200, 200],
  };
  for (const [route, expected] of Object.entries(routes)) {
    const { path, players } = await createLeague(server, 2);
    const [owner, member] = players;
    const [method, pathSuffix] = route.split(' ');
    const body = method === 'POST' ? { name: 'Home', playerId: member.id } : undefined;
    const before = await owner.get(path);
    const statuses = [];
    for (const caller of [server.createClient(), nonMember, member, owner]) {
      const { status } = await caller.request(method, path + pathSuffix, body);
      if (status !== 200) expect(await owner.get(path)).toEqual(before);
      statuses.push(status);
    }
    expect({ route, statuses }).toEqual({ route, statuses: expected });
  }
  expect(await nonMember.get('/api/leagues')).toEqual({ leagues: [] });
  expect(await server.createClient().get('/api/leagues')).toEqual({ leagues: [] });
  await expect(server.createClient().post('/api/leagues', { name: 'Home' })).rejects.toThrow('401');
  await expect(nonMember.post('/api/leagues', { name: 'a\u202eb' })).rejects.toMatchObject({
    status: 400,
    code: 'bad-request',
    reason: 'name-control-characters',
  });
});

test('reading an invite returns the name, owner and size without joining', async ({ server }) => {
  const league = await createLeague(server, 2);
  const [[ada, ben], cy] = [league.players, await server.createPlayer()];
  const invite = `/api/league-invites/${league.inviteToken}`;
  const expectedInvite = {
    name: 'The Office',
    owner: { playerId: ada.id, name: ada.name, tag: ada.tag },
    size: 2,
  };
  for (const viewer of [server.createClient(), cy])
    expect(await viewer.get(invite)).toEqual({ ...expectedInvite, leagueId: null });
  for (const viewer of [ada, ben])
    expect(await viewer.get(invite)).toEqual({ ...expectedInvite, leagueId: league.id });
  await expect(joinLeague(server.createClient(), league)).rejects.toThrow('401');

  await server.advanceClock(1);
  await Promise.all([cy, cy, ben, ada].map((player) => joinLeague(player, league)));
  expect(getPlayerIds((await cy.get(league.path)).members)).toEqual([ada.id, ben.id, cy.id]);
  await ada.post(`${league.path}/rename`, { name: '李雷’s' });
  expect((await cy.get('/api/leagues')).leagues).toEqual([
    { id: league.id, name: '李雷’s', size: 3, owned: false },
  ]);
});

test('a removed member can rejoin unless the invite token is replaced', async ({ server }) => {
  const league = await createLeague(server, 2);
  const [ada, ben] = league.players;
  const removeMember = (fields) => ada.post(`${league.path}/remove`, fields);
  await expect(removeMember({ playerId: ada.id })).rejects.toThrow('400');
  await removeMember({ playerId: ben.id });
  await expect(ben.get(league.path)).rejects.toThrow('404');
  await joinLeague(ben, league);

  // In either order of the two requests, Ben is not a member afterwards.
  const [changed] = await Promise.all([
    removeMember({ playerId: ben.id, newLink: true }),
    joinLeague(ben, league).catch(() => null),
  ]);
  await expect(ben.get(league.path)).rejects.toThrow('404');
  await expect(joinLeague(ben, league)).rejects.toThrow('404');
  const relinkedLeague = await ada.post(`${league.path}/new-link`);
  await expect(ben.get(`/api/league-invites/${changed.inviteToken}`)).rejects.toThrow('404');
  await joinLeague(ben, relinkedLeague);
  await ada.post(`${league.path}/delete`);
  expect(await ben.get('/api/leagues')).toEqual({ leagues: [] });
});

test('ownership passes to the earliest member under concurrent leaves, and an empty league is deleted', async ({
  server,
}) => {
  const { id, path, players } = await createLeague(server, 5);
  const [ada, ben, cy, dee, eve] = players;
  await ada.post('/api/account/delete', { playerId: ada.id });
  expect((await eve.get(path)).ownerId).toBe(ben.id);
  await Promise.all([ben.post(`${path}/leave`), cy.post(`${path}/leave`)]);
  expect((await eve.get(path)).ownerId).toBe(dee.id);
  await Promise.all([dee.post(`${path}/leave`), eve.post(`${path}/leave`)]);
  expect(await server.db.prisma.league.count({ where: { id } })).toBe(0);
});

test('the member limit and the per-player league limit hold under concurrent requests', async ({
  server,
}) => {
  const { prisma } = server.db;
  const [league, other] = [await createLeague(server, 1), await createLeague(server, 1)];
  const createIds = (count) => Array.from({ length: count }, (_, index) => `${league.id}-${index}`);
  const [createdAt, joinedAt] = [new Date(0), new Date(0)];

  const memberIds = createIds(MAX_LEAGUE_MEMBERS - 2);
  await prisma.$executeRaw`
    INSERT INTO players (id, name, created_at) SELECT id, id, now() FROM unnest(${memberIds}::text[]) AS id`;
  await prisma.leagueMember.createMany({
    data: memberIds.map((playerId) => ({ leagueId: league.id, playerId, joinedAt })),
  });
  const candidates = await Promise.all([1, 2, 3, 4].map(() => server.createPlayer()));
  const joins = await Promise.allSettled(candidates.map((player) => joinLeague(player, league)));
  expect(getOutcomeCodes(joins)).toEqual(['409 full', '409 full', '409 full', 'ok']);
  expect((await joinLeague(league.players[0], league)).members).toHaveLength(MAX_LEAGUE_MEMBERS);

  const frequentMember = await server.createPlayer();
  const ownedLeagueIds = createIds(MAX_LEAGUES_PER_PLAYER - 1);
  await prisma.league.createMany({
    data: ownedLeagueIds.map((id) => ({
      id,
      name: id,
      ownerId: frequentMember.id,
      inviteToken: id,
      createdAt,
    })),
  });
  await prisma.leagueMember.createMany({
    data: ownedLeagueIds.map((leagueId) => ({ leagueId, playerId: frequentMember.id, joinedAt })),
  });
  const requestNewLeague = () => frequentMember.post('/api/leagues', { name: 'More' });
  const outcomes = await Promise.allSettled([
    requestNewLeague(),
    requestNewLeague(),
    joinLeague(frequentMember, other),
  ]);
  expect(getOutcomeCodes(outcomes)).toEqual(['429 too-many', '429 too-many', 'ok']);
  expect((await frequentMember.get('/api/leagues')).leagues).toHaveLength(MAX_LEAGUES_PER_PLAYER);
});

test('a day is ranked like the public leaderboard, and points are summed by week and month', async ({
  server,
}) => {
  // A Saturday. The Monday after it is still in August.
  await server.setTime(Date.parse('2031-08-23T12:00Z'));
  const league = await createLeague(server, 5);
  const [ada, ben, cy, dee, eve] = league.players;
  const getTable = (query, viewer = ada) => viewer.get(`${league.path}/${query}`);
  const getRows = async (query, ...fields) =>
    Object.fromEntries(
      (await getTable(query)).entries.map((entry) => [entry.playerId, fields.map((field) => entry[field])]),
    );

  await playDaily(server, ada, { cardsLeft: 0, afterMs: 2000 });
  await playDaily(server, ben, { cardsLeft: 0, afterMs: 1000 });
  await playDaily(server, cy, { cardsLeft: 20 });
  await playDaily(server, dee, { cardsLeft: 20 });
  await startDaily(server, eve);
  const publicLeaderboard = await ada.get('/api/daily/pyramid/leaderboard');
  const lateMember = await server.createPlayer();
  await playDaily(server, lateMember, { cardsLeft: 0 });
  const saturday = await getTable('daily/pyramid');
  expect(saturday.entries).toMatchObject(publicLeaderboard.entries);
  expect([pluckField(saturday.entries, 'rank'), pluckField(saturday.entries, 'points')]).toEqual([
    [1, 2, 3, 3],
    [4, 3, 1, 1],
  ]);
  expect([saturday.runsOpen, (await getTable('daily/pyramid', cy)).runsOpen]).toEqual([true, false]);
  await eve.post(`${league.path}/leave`);

  await server.skipDays(1);
  await joinLeague(lateMember, league);
  await playDaily(server, ada, { cardsLeft: 10 });
  await playDaily(server, lateMember, { cardsLeft: 20 });
  await playDaily(server, cy, { cardsLeft: 30, variant: 'giza' });
  await server.skipDays(1);
  await playDaily(server, cy, { cardsLeft: 20 });

  const standingFields = ['rank', 'played', 'won', 'points'];
  const firstWeek = {
    [ada.id]: [1, 2, 1, 5],
    [ben.id]: [2, 1, 1, 4],
    [cy.id]: [3, 1, 0, 1],
    [dee.id]: [3, 1, 0, 1],
    [lateMember.id]: [3, 1, 0, 1],
  };
  const week = await getTable('standings/pyramid');
  expect(week).toMatchObject({ from: '2031-08-25', to: '2031-08-31', next: null, entries: [{ points: 1 }] });
  expect(await getRows(`standings/pyramid?day=${week.previous}`, ...standingFields)).toEqual(firstWeek);
  expect(await getRows('standings/pyramid?period=month', 'points')).toMatchObject({
    [ada.id]: [5],
    [cy.id]: [2],
  });
  expect(await getRows('standings/giza?period=month', ...standingFields)).toEqual({ [cy.id]: [1, 1, 1, 1] });
  expect(await getTable('daily/pyramid?day=2031-08-23', cy)).toEqual({
    ...saturday,
    next: '2031-08-24',
    runsOpen: true,
  });

  await hidePlayer(server, ben);
  await server.db.prisma.dailyEntry.updateMany({ where: { playerId: dee.id }, data: { struck: true } });
  await relistResults(server.db.prisma, dee.id);
  expect(await getRows('daily/pyramid?day=2031-08-23', 'rank', 'points')).toEqual({
    [ada.id]: [1, 2],
    [cy.id]: [2, 1],
  });
});

test('a hidden member is not named to others, can be removed, and is last in line for ownership', async ({
  server,
}) => {
  const { path, players, inviteToken } = await createLeague(server, 4);
  const [ada, ben, cy, dee] = players;
  const getInvite = () => server.createClient().get(`/api/league-invites/${inviteToken}`);
  await hidePlayer(server, ben);
  expect(await ada.get(path)).toMatchObject({ members: { length: 3 }, hiddenIds: [ben.id] });
  expect(JSON.stringify(await cy.get(path))).not.toContain(ben.id);
  expect(getPlayerIds((await ben.get(path)).members)).toContain(ben.id);

  await ada.post(`${path}/leave`);
  expect(await getInvite()).toMatchObject({ owner: { playerId: cy.id }, size: 2 });
  expect((await cy.post(`${path}/remove`, { playerId: ben.id })).hiddenIds).toEqual([]);
  await hidePlayer(server, cy);
  expect(await getInvite()).toMatchObject({ owner: null, size: 1 });
  expect(getPlayerIds((await dee.get(path)).members)).toEqual([dee.id]);
});

test.for([
  ['week', '2032-01-04', '2031-12-29', '2032-01-04', '2031-12-28', '2032-01-05'],
  ['month', '2032-02-10', '2032-02-01', '2032-02-29', '2032-01-31', '2032-03-01'],
  ['month', '1999-01-01', '2031-12-01', '2031-12-31', null, '2032-01-01'],
  ['day', '2999-01-01', '2032-03-01', '2032-03-01', '2032-02-29', null],
])('computes the span of the %s that contains %s', ([period, day, from, to, previous, next]) => {
  const dayRange = { first: '2031-12-10', today: '2032-03-01' };
  expect(getLeagueSpan(period, day, dayRange)).toEqual({ from, to, previous, next });
});
