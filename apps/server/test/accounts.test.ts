import { once } from 'node:events';
import { expect } from 'vitest';
import { test } from './support/fixtures.ts';
import { pluckField, createFullLobby, startDaily, startRace } from './support/games.ts';
import { playRace, playRatedRace } from './support/races.ts';
import { MINUTE } from './support/server.ts';

const signIn = (client, secret, replace?) => client.post('/api/sign-in', { secret, replace });
const createSignInCode = async (player) => (await player.post('/api/account/code')).code;
const createRecoveryKey = async (player) => (await player.post('/api/account/recovery-key')).key;
const confirmRecoveryKey = (player, secret) => player.post('/api/account/recovery-key/confirm', { secret });
const getPlayerId = async (client) => (await client.get('/api/me')).player?.id;
const deleteAccount = (player) => player.post('/api/account/delete', { playerId: player.id });

test('a sign-in code accepts any case and spacing, works once, and expires after ten minutes', async ({
  server,
}) => {
  const ada = await server.createPlayer('Ada');
  const codeFormatters = [
    (code) => ` ${code.toLowerCase()}\r\n`,
    (code) => code.replaceAll(' ', ''),
    (code) => code.replaceAll(' ', '\u00a0–\u200b'),
    (code) => code.replace(/\w/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  ];
  for (const formatCode of codeFormatters)
    expect((await signIn(server.createClient(), formatCode(await createSignInCode(ada)))).id).toBe(ada.id);

  const [replacedCode, code] = [await createSignInCode(ada), await createSignInCode(ada)];
  await expect(signIn(server.createClient(), replacedCode)).rejects.toThrow('404 not-found');
  await expect(signIn(server.createClient(), code.slice(1))).rejects.toMatchObject({
    status: 400,
    reason: 'secret-length',
    params: { length: 8 },
  });
  await server.advanceClock(10 * MINUTE - 1);
  // Neither /sign-in/check nor a sign-in from the issuing device consumes the code.
  expect((await server.createClient().post('/api/sign-in/check', { secret: code })).player.name).toBe('Ada');
  await signIn(ada, code);
  const phones = [server.createClient(), server.createClient(), server.createClient()];
  await Promise.allSettled(phones.map((phone) => signIn(phone, code)));
  expect((await Promise.all(phones.map(getPlayerId))).sort()).toEqual([ada.id, undefined, undefined]);

  const expiredCode = await createSignInCode(ada);
  await server.advanceClock(10 * MINUTE);
  await expect(signIn(server.createClient(), expiredCode)).rejects.toThrow('404 not-found');
});

test('a recovery key works until it is replaced, and keys and codes are not stored in plain text', async ({
  server,
}) => {
  const ada = await server.createPlayer('Ada');
  const oldKey = await createRecoveryKey(ada);
  await server.skipDays(60);
  for (const input of [oldKey, oldKey.toLowerCase().replaceAll('-', ' ')])
    expect((await signIn(server.createClient(), input)).id).toBe(ada.id);
  const secrets = [await createRecoveryKey(ada), await createSignInCode(ada)];
  await confirmRecoveryKey(ada, secrets[0]);
  await expect(signIn(server.createClient(), oldKey)).rejects.toThrow('404 not-found');

  const stored = await server.db.prisma.player.findUnique({
    where: { id: ada.id },
    include: { sessions: true },
  });
  const text = JSON.stringify(stored, (_, value) =>
    value instanceof Uint8Array ? Buffer.from(value).toString() : value,
  );
  for (const secret of secrets) expect(text.replace(/\W/g, '')).not.toContain(secret.replace(/\W/g, ''));
});

test.for([
  ['confirmed', (_, player, key) => confirmRecoveryKey(player, key)],
  ['used', (server, _, key) => signIn(server.createClient(), key)],
])('a recovery key survives lost responses until its successor is %s', async ([, confirmKey], { server }) => {
  const ada = await server.createPlayer('Ada');
  const oldKey = await createRecoveryKey(ada);
  await confirmRecoveryKey(ada, oldKey);
  const [newKey, lostKey] = [await createRecoveryKey(ada), await createRecoveryKey(ada)];
  expect((await signIn(server.createClient(), oldKey)).id).toBe(ada.id);
  await expect(confirmRecoveryKey(await server.createPlayer(), newKey)).rejects.toThrow('404 not-found');
  expect((await ada.get('/api/account')).hasUnconfirmedKey).toBe(true);

  await confirmKey(server, ada, newKey);
  await confirmKey(server, ada, newKey);
  expect(await ada.get('/api/account')).toMatchObject({ hasRecoveryKey: true, hasUnconfirmedKey: false });
  await expect(confirmRecoveryKey(ada, lostKey)).rejects.toMatchObject({ reason: 'recovery-key-invalid' });
  await expect(signIn(server.createClient(), oldKey)).rejects.toThrow('404 not-found');
  expect((await signIn(server.createClient(), newKey)).id).toBe(ada.id);
});

test('the 10 newest unconfirmed keys work, and keep a guest from expiring', async ({ server }) => {
  const ada = await server.createPlayer();
  const keys = [];
  while (keys.length < 11) keys.push(await createRecoveryKey(ada));
  await server.skipDays(31);
  await server.advanceClock(MINUTE);
  await expect(signIn(server.createClient(), keys[0])).rejects.toThrow('404 not-found');
  expect((await signIn(server.createClient(), keys[1])).id).toBe(ada.id);
});

test('a first key counts for hasRecoveryKey and hasWayBack only once it is confirmed', async ({ server }) => {
  const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
  await startDaily(server, ben);
  const secret = await createSignInCode(ada);
  const getFlags = async () => [
    (await ben.get('/api/account')).hasRecoveryKey,
    (await ben.post('/api/sign-in/check', { secret })).replaces.hasWayBack,
  ];
  const key = await createRecoveryKey(ben);
  expect(await getFlags()).toEqual([false, false]);
  await confirmRecoveryKey(ben, key);
  expect(await getFlags()).toEqual([true, true]);
});

test('GET /me reports whether previousId has been deleted', async ({ server }) => {
  const ada = await server.createPlayer();
  const getMe = () => server.createClient().get(`/api/me?previousId=${ada.id}`);
  expect(await getMe()).toEqual({ player: null });
  await deleteAccount(ada);
  expect(await getMe()).toEqual({ player: null, previousDeleted: true });
});

test('deleting an account invalidates its unconfirmed recovery key', async ({ server }) => {
  const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
  await playRatedRace(server, [ada, ben]);
  await createRecoveryKey(ada);
  const key = await createRecoveryKey(ada);
  await deleteAccount(ada);
  await expect(signIn(server.createClient(), key)).rejects.toThrow('404 not-found');
});

test('a device can be given a name', async ({ server }) => {
  const ada = await server.createPlayer();
  await signIn(server.createClient(), await createSignInCode(ada));
  const { id: deviceId } = (await ada.get('/api/account')).devices[1];
  await ada.post('/api/account/rename-device', { deviceId, name: ' Kitchen  tablet ' });
  expect(pluckField((await ada.get('/api/account')).devices, 'label')).toEqual([null, 'Kitchen tablet']);
});

test('signing in over a player with stored games requires replace=true', async ({ server }) => {
  const [ada, ben, guest] = [
    await server.createPlayer('Ada'),
    await server.createPlayer('Ben'),
    await server.createPlayer(),
  ];
  const key = await createRecoveryKey(ada);
  expect((await signIn(guest, key)).id).toBe(ada.id);

  await startDaily(server, ben);
  const oldCookieClient = server.createClient(ben.cookie);
  expect((await ben.post('/api/sign-in/check', { secret: key })).replaces).toMatchObject({
    name: 'Ben',
    hasWayBack: false,
  });
  await expect(signIn(ben, key)).rejects.toThrow('403 forbidden');
  expect(await getPlayerId(ben)).toBe(ben.id);
  await signIn(ben, key, true);
  expect([await getPlayerId(ben), await getPlayerId(oldCookieClient)]).toEqual([ada.id, undefined]);
});

test('signing out a device invalidates its cookie, its socket and its sign-in code', async ({ server }) => {
  const { id, line, players } = await startRace(server);
  const [ada, ben] = players;
  const phone = server.createClient();
  const userAgent = 'Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0';
  await phone.request(
    'POST',
    '/api/sign-in',
    { secret: await createSignInCode(ada) },
    { 'user-agent': userAgent },
  );
  await phone.playMoves(id, line.slice(0, 1));
  const code = await createSignInCode(phone);
  const { devices } = await ada.get('/api/account');
  expect(devices).toMatchObject([{ current: true }, { current: false, label: 'Firefox on Android' }]);
  const signOut = (player, device) => player.post('/api/account/sign-out', { deviceId: device.id });

  await expect(signOut(ben, devices[1])).rejects.toThrow('404 not-found');
  await Promise.all([once(phone.socket, 'connect'), signOut(ada, devices[1])]);
  expect((await phone.sendMove(id, 2, line[1])).ok).toBe(false);
  await expect(phone.get('/api/account')).rejects.toThrow('401 unauthenticated');
  await expect(signIn(server.createClient(), code)).rejects.toThrow('404 not-found');

  await signOut(ada, devices[0]);
  expect(ada.cookie).toBe('pyramid_session=');
});

test('an export contains all of the player’s data and no unseen card', async ({ server }) => {
  const ada = await server.createPlayer('Ada');
  const { id, deck } = await startDaily(server, ada);
  await ada.playMoves(id, ['draw', 'draw']);
  const exportAccount = async () => {
    const tab = server.openTab(ada);
    const data = await tab.get('/api/account/export');
    expect(tab.receivedCards).toEqual(new Set(deck.slice(0, 30)));
    return data;
  };
  expect((await exportAccount()).games).toMatchObject([{ id, phase: 'playing' }]);

  await ada.postAction(id, 'finish');
  const challenge = await ada.postAction(id, 'challenge');
  const lobby = await ada.post('/api/races', { rules: 'giza' });
  expect(await exportAccount()).toMatchObject({
    player: { id: ada.id, name: 'Ada' },
    devices: [{ current: true }],
    dailies: [{ gameId: id, fewestLeft: 28 }],
    challenges: [{ id: challenge.id, moves: ['draw', 'draw'] }],
    games: [{ id, runs: [{ moves: ['draw', 'draw'] }] }, { id: lobby.id }],
  });
  await expect(server.createClient().get('/api/account/export')).rejects.toThrow('401 unauthenticated');
});

test('deleting an account leaves only anonymous runs in other players’ races', async ({ server }) => {
  const { prisma } = server.db;
  const [ada, ben] = [await server.createPlayer('Adelheid'), await server.createPlayer('Ben')];
  const ratedGameId = await playRatedRace(server, [ada, ben]);
  const daily = await startDaily(server, ada, 'giza');
  await ada.playMoves(daily.id, daily.line);
  const [adaChallenge, benChallenge] = [
    await ada.postAction(ratedGameId, 'challenge'),
    await ben.postAction(ratedGameId, 'challenge'),
  ];
  const benAttempt = await ben.post(`/api/challenges/${adaChallenge.id}/start`);
  await ada.post(`/api/challenges/${benChallenge.id}/start`);
  await ada.post('/api/races', { rules: 'pyramid', bot: 'easy' });
  const lobby = await ada.post('/api/races', { rules: 'pyramid' });
  await ben.postAction(lobby.id, 'join');
  await ada.getGame(await playRace(server, [ben, await server.createPlayer('Cy')]));
  await ada.post('/api/seeks', { variant: 'giza' });
  const key = await createRecoveryKey(ada);

  await expect(ada.post('/api/account/delete', { playerId: ben.id })).rejects.toThrow('403 forbidden');
  await Promise.allSettled([deleteAccount(server.openTab(ada)), deleteAccount(server.openTab(ada))]);

  expect(await getPlayerId(ada)).toBeUndefined();
  await expect(signIn(server.createClient(), key)).rejects.toThrow('404 not-found');
  await expect(ben.get(`/api/players/${ada.id}`)).rejects.toThrow('404 not-found');
  const { _count: rowCounts } = await prisma.player.findUnique({
    where: { id: ada.id },
    select: { _count: true },
  });
  expect(Object.entries(rowCounts).filter(([, count]) => count > 0)).toEqual([['runs', 1]]);
  expect(await prisma.seek.count({ where: { playerId: ada.id } })).toBe(0);
  const seat = (await ben.getGame(ratedGameId)).runs.find((run) => run.playerId === ada.id);
  expect([seat.name, seat.place, seat.rating]).toEqual(['Deleted player', 1, undefined]);
  expect(await ben.getGame(lobby.id)).toMatchObject({
    race: { hostId: ben.id },
    runs: [{ playerId: ben.id }],
  });
  expect(pluckField((await ben.getGame(benAttempt.id)).runs, 'name')).toEqual(['Ben']);
  expect((await ben.get('/api/daily/giza/leaderboard')).total).toBe(0);
  expect((await server.createPlayer('Adelheid')).tag).toBe(0);
});

test('a race continues when a player deletes their account during the countdown', async ({ server }) => {
  const { id, line, players } = await createFullLobby(server);
  const [ada, ben] = players;
  for (const player of players) await player.postAction(id, 'ready');
  await deleteAccount(ada);
  await server.advanceClock(3000);
  await ben.playMoves(id, line.slice(0, 1));
  expect((await ben.postAction(id, 'finish')).phase).toBe('over');
  expect(pluckField((await ben.getPushes('game')).at(-1).runs, 'name')).toEqual(['Deleted player', 'Ben']);

  await deleteAccount(ben);
  await expect(server.createClient().getGame(id)).rejects.toThrow('404 not-found');
  expect(await server.db.prisma.player.count({ where: { id: ben.id } })).toBe(0);
});

test('account deletion transfers a league to its earliest remaining member, or deletes an empty league', async ({
  server,
}) => {
  const { league } = server.db.prisma;
  const members = await Promise.all([0, 1, 2, 3].map(() => server.createPlayer()));
  const memberRows = members.map(({ id }, index) => ({ playerId: id, joinedAt: new Date(index) }));
  const fields = { id: 'club', name: 'Club', inviteToken: 'token', createdAt: new Date(0) };
  await league.create({
    data: { ...fields, ownerId: members[0].id, members: { create: memberRows.reverse() } },
  });

  await Promise.all(members.slice(0, 2).map(deleteAccount));
  expect(await league.findMany()).toMatchObject([{ ownerId: members[2].id }]);
  await Promise.all(members.slice(2).map(deleteAccount));
  expect(await league.findMany()).toEqual([]);
});

test('GET /me reports a sign-out by another device, but not the device’s own', async ({ server }) => {
  const [laptop, phone] = [await server.createPlayer(), server.createClient()];
  await phone.post('/api/sign-in', { secret: (await laptop.post('/api/account/code')).code });
  for (const { id } of (await laptop.get('/api/account')).devices.toReversed())
    await laptop.post('/api/account/sign-out', { deviceId: id });
  expect(await phone.get('/api/me')).toEqual({ player: null, signedOut: true });
  expect(await laptop.get('/api/me')).toEqual({ player: null });
});

test('GET /me reports hasPlayed after the first move', async ({ server }) => {
  const ada = await server.createPlayer();
  const { id } = await ada.post('/api/daily/pyramid/start');
  expect((await ada.get('/api/me')).hasPlayed).toBeUndefined();
  await ada.playMoves(id, ['draw']);
  expect((await ada.get('/api/me')).hasPlayed).toBe(true);
});

test('a rename and a deletion are pushed to the result of a race that has just ended', async ({ server }) => {
  const [ada, ben] = [await server.createPlayer('Ada'), await server.createPlayer('Ben')];
  await ben.watchGame(await playRatedRace(server, [ada, ben]));
  const getPushedNames = async () => pluckField((await ben.getPushes('game')).at(-1).runs, 'name');
  await ada.post('/api/players', { name: 'Renamed' });
  expect(await getPushedNames()).toContain('Renamed');
  await deleteAccount(ada);
  expect(await getPushedNames()).toContain('Deleted player');
});
