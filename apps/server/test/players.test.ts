import { expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { pluckField, createFullLobby, startDaily, startRace } from './support/games.ts';
import { DAY } from './support/server.ts';

test('a guest gets a generated name and an HttpOnly cookie without Secure', async ({ server }) => {
  const guest = server.createClient();
  const { body, headers } = await guest.request('POST', '/api/players', {});
  expect(body.name).toMatch(/^\w+ \w+ \d\d$/);
  expect(headers.get('set-cookie')).toMatch(/; HttpOnly; SameSite=Lax$/);
  expect(headers.get('set-cookie')).not.toMatch(/Secure/);
  expect(await guest.get('/api/me')).toEqual({ player: body });
});

test('the secret is stored only as a hash', async ({ server }) => {
  const { id, cookie } = await server.createPlayer();
  const { secretHash } = await server.db.prisma.session.findFirstOrThrow({ where: { playerId: id } });
  const secret = cookie.split('=')[1];
  expect([Buffer.from(secretHash).toString(), Buffer.from(secretHash).toString('base64url')]).not.toContain(
    secret,
  );
});

test('a POST without a valid cookie gets 401', async ({ server }) => {
  for (const anonymousClient of [server.createClient(), server.createClient('pyramid_session=made-up')]) {
    await expect(anonymousClient.post('/api/races', {})).rejects.toThrow('401 unauthenticated');
    await expect(anonymousClient.post('/api/daily/giza/start')).rejects.toThrow('401 unauthenticated');
    expect(await anonymousClient.get('/api/me')).toEqual({ player: null });
  }
});

test('POST /players keeps an existing player, and a rename is pushed to its lobby', async ({ server }) => {
  const {
    id,
    players: [ada, ben],
  } = await createFullLobby(server);
  expect(await ada.post('/api/players')).toEqual({ id: ada.id, name: 'Ada', tag: ada.tag });
  expect(await ada.post('/api/players', { name: 'Adaline' })).toEqual({
    id: ada.id,
    name: 'Adaline',
    tag: 0,
  });
  expect((await ben.getPushes('game')).at(-1)).toMatchObject({ id });
  expect(pluckField((await ben.getPushes('game')).at(-1).runs, 'name')).toEqual(['Adaline', 'Ben']);
});

test.for([
  'Zoë',
  '李雷',
  "O'Brien",
  'Cummings',
  'Yuki山田ゆきユキ',
  'Ivan Иванов',
  'Ωmega',
  'Hawaiʻi',
  'C#',
  'علي',
  'علی',
  '👩\u200d🚀',
  'مریم\u200cبانو',
  '<b>"; DROP TABLE--',
  'x'.repeat(24),
])('the name %s is stored unchanged', async (name, { server }) => {
  const player = await server.createPlayer(name);
  expect((await player.get('/api/me')).player.name).toBe(name);
});

test('spacing, accents and invisible characters are normalized', async ({ server }) => {
  expect((await server.createPlayer('  Zo\u200be\u0308 \u00a0\u3164 B\u2800')).name).toBe('Zoë B');
});

test.for([
  ['a\u0000b', 'name-control-characters'],
  ['a\nb', 'name-control-characters'],
  ['a\u202eb', 'name-control-characters'],
  ['\ud800', 'name-control-characters'],
  ['', 'name-invisible'],
  [' \u200b\u3164', 'name-invisible'],
  [`a${'\u0301'.repeat(9)}`, 'name-stacked-marks'],
  [`a${'\u0301\u200d'.repeat(9)}`, 'name-stacked-marks'],
  ['x'.repeat(25), 'name-too-long', { maxLength: 24 }],
  ['x'.repeat(5000), 'name-too-long', { maxLength: 24 }],
])('invalid name %# is rejected with its reason', async ([name, reason, params = {}], { server }) => {
  await expect(server.createPlayer(name)).rejects.toMatchObject({
    status: 400,
    code: 'bad-request',
    reason,
    params,
    message: expect.stringContaining(': name: '),
  });
});

test('players with equivalent names keep them and get distinct tags, even concurrently', async ({
  server,
}) => {
  const first = await server.createPlayer('Miriam');
  const requestedNames = [
    'Miriam',
    'MIRIAM',
    'mi riam',
    'Mlriam',
    'Miriarn',
    'Mir\u200diam',
    'Ｍiriam',
    'M1riam\ufe0f',
  ];
  const sameNamePlayers = await Promise.all(requestedNames.map((name) => server.createPlayer(name)));
  expect(first.tag).toBe(0);
  expect(pluckField(sameNamePlayers, 'name')).toEqual(requestedNames);
  expect(pluckField(sameNamePlayers, 'tag').sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);

  expect(await first.post('/api/players', { name: 'miriam' })).toMatchObject({ name: 'miriam', tag: 0 });
  await first.post('/api/players', { name: 'Mimi' });
  expect((await first.post('/api/players', { name: 'Miriam' })).tag).toBe(9);
  expect((await server.createPlayer('Mimi')).tag).toBe(0);
  expect([(await server.createPlayer('Вова')).tag, (await server.createPlayer('вова')).tag]).toEqual([0, 1]);
});

test('a confusable or reserved name is rejected, and the existing name is unchanged', async ({ server }) => {
  for (const name of ['Alice', 'Coco', 'Вера', 'NOA', 'ロロ']) await server.createPlayer(name);
  const eve = await server.createPlayer('Eve');
  const namesByReason = {
    'name-confusable': ['Сосо', 'А lice', 'Bepa', 'ΝΟΑ', '口口', '𝐀𝐥𝐢𝐜𝐞'],
    'name-mixed-scripts': ['Аlice', 'А\u200dlice', 'Nοbody', 'Иванoв'],
    'name-imitates-tag': ['Alice#2', 'Alice ＃ ２', 'Alice#l', 'علي 2#'],
    'name-reserved': ['Hard bot', 'EASYB0T', 'hidden  player', 'Deleted Player'],
  };
  for (const [reason, names] of Object.entries(namesByReason)) {
    for (const name of names) {
      const expectedError = { status: 409, code: 'name-taken', reason };
      await expect(server.createPlayer(name), name).rejects.toMatchObject(expectedError);
      await expect(eve.post('/api/players', { name }), name).rejects.toMatchObject(expectedError);
    }
  }
  expect((await eve.get('/api/me')).player.name).toBe('Eve');

  const outcomes = await Promise.allSettled([server.createPlayer('Popo'), server.createPlayer('Роро')]);
  expect(pluckField(outcomes, 'status').sort()).toEqual(['fulfilled', 'rejected']);
});

test('a hidden player can play under a neutral name, and unhiding restores name and results', async ({
  server,
}) => {
  const { players } = server.app.services;
  await server.createPlayer('Rude');
  const hiddenPlayer = await server.createPlayer('Rude');
  const { id } = await startDaily(server, hiddenPlayer);
  await hiddenPlayer.postAction(id, 'finish');
  const getEntries = async () => (await hiddenPlayer.get('/api/daily/pyramid/leaderboard')).entries;

  await players.setHidden(hiddenPlayer.id, true);
  expect((await hiddenPlayer.getGame(id)).runs).toMatchObject([{ name: 'Hidden player', tag: 0 }]);
  expect(await getEntries()).toEqual([]);
  await expect(hiddenPlayer.post('/api/players', { name: 'Nice' })).rejects.toThrow('403 forbidden');
  await server.restart();
  expect((await hiddenPlayer.post('/api/races', { rules: 'giza' })).runs[0].name).toBe('Hidden player');

  await players.setHidden(hiddenPlayer.id, false);
  expect(await getEntries()).toMatchObject([{ name: 'Rude', tag: 1 }]);
  expect((await players.renamePlayer(hiddenPlayer.id)).name).toMatch(/^\w+ \w+ \d\d$/);
  await expect(players.setHidden('nobody', true)).rejects.toMatchObject({
    detail: { reason: 'player-not-found' },
  });
});

test('generatedNamesOnly hides chosen names until it is turned off', async ({ server }) => {
  const { id, players } = await startRace(server);
  const [ada] = players;
  const restartServer = (generatedNamesOnly) => {
    server.settings = { ...server.settings, generatedNamesOnly };
    return server.restart();
  };

  await restartServer(true);
  const me = await ada.get('/api/me');
  expect(me).toMatchObject({ generatedNamesOnly: true });
  for (const { name } of [me.player, ...(await ada.getGame(id)).runs]) expect(name).toMatch(/^\w+ \w+ \d\d$/);
  await expect(server.createPlayer('Cy')).rejects.toThrow('403 forbidden');
  await expect(ada.post('/api/players', { name: 'Cy' })).rejects.toThrow('403 forbidden');
  expect(await ada.post('/api/players', { name: me.player.name })).toEqual(me.player);

  await restartServer(false);
  expect((await ada.getGame(id)).runs).toMatchObject(players.map(({ name, tag }) => ({ name, tag })));
});

test('a guest without played games is deleted after 30 days of inactivity', async ({ server }) => {
  const [idleGuest, host, returningGuest, dailyPlayer] = await Promise.all(
    [0, 1, 2, 3].map(() => server.createPlayer()),
  );
  await host.post('/api/races', { rules: 'giza' });
  await startDaily(server, dailyPlayer);
  const getRowCounts = async () => {
    const counts = [idleGuest, host, returningGuest, dailyPlayer].map(({ id }) =>
      server.db.prisma.player.count({ where: { id } }),
    );
    return Promise.all(counts);
  };

  await server.advanceClock(30 * DAY - 1);
  await returningGuest.get('/api/me');
  expect(await getRowCounts()).toEqual([1, 1, 1, 1]);
  await server.advanceClock(1);
  expect(await getRowCounts()).toEqual([0, 0, 1, 1]);
  await server.advanceClock(30 * DAY - 2);
  expect(await getRowCounts()).toEqual([0, 0, 1, 1]);
  await server.advanceClock(1);
  expect(await getRowCounts()).toEqual([0, 0, 0, 1]);
});
