import { createPublicKey, verify } from 'node:crypto';
import { expect } from 'vitest';
import { test as baseTest } from './support/fixtures.ts';
import { pluckField, startDaily } from './support/games.ts';
import { createPushDevice, startPushServiceMock } from './support/push.ts';
import { HOUR, MINUTE, SECOND } from './support/server.ts';

const test = baseTest.extend({
  pushService: async ({ server }, use) => {
    await using pushService = await startPushServiceMock(server);
    await use(pushService);
    await server.db.prisma.pushSubscription.deleteMany();
  },
});

async function createSubscriber(server, preferences?) {
  const [player, device] = [await server.createPlayer(), createPushDevice(preferences)];
  await player.post('/api/push/subscribe', device.subscription);
  return { player, device };
}

async function sendInvitation(server, player, fields = {}) {
  const actor = await server.createPlayer();
  const invitation = {
    kind: 'invitation',
    actorId: actor.id,
    groupKey: actor.id,
    gameId: 'game1',
    ...fields,
  };
  await server.app.services.notifications.notifyPlayers([player.id], invitation);
  return actor;
}

const countDeliveries = (server) => server.db.prisma.pushDelivery.count();

test('a push is encrypted for the device, and signed with the key that the server publishes', async ({
  server,
  pushService,
}) => {
  const { player, device } = await createSubscriber(server);
  const actor = await sendInvitation(server, player, { expiresAt: server.clock.now() + MINUTE });
  await server.advanceClock(2 * SECOND);

  expect(pushService.listMessages(device)).toMatchObject([
    { title: 'Pyramid Race', body: expect.stringContaining(actor.name), path: '/g/game1?invited' },
  ]);
  const [{ headers }] = pushService.requests;
  expect(headers).toMatchObject({ ttl: '58', urgency: 'high' });
  const [, signedText, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(headers.authorization);
  expect(key).toBe((await player.get('/api/push')).publicKey);
  const [x, y] = [1, 33].map((start) =>
    Buffer.from(key, 'base64url').toString('base64url', start, start + 32),
  );
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  expect(
    verify(
      'sha256',
      Buffer.from(signedText),
      { key: publicKey, dsaEncoding: 'ieee-p1363' },
      Buffer.from(signature, 'base64url'),
    ),
  ).toBe(true);
  expect(await countDeliveries(server)).toBe(0);
});

test('the key and a queued push survive a restart', async ({ server, pushService }) => {
  const { player, device } = await createSubscriber(server);
  const { publicKey } = await player.get('/api/push');
  await sendInvitation(server, player);
  await server.restart();
  await server.advanceClock(2 * SECOND);
  expect(pushService.listMessages(device)).toHaveLength(1);
  expect(await player.get('/api/push')).toMatchObject({ publicKey });
});

test('a subscription receives only its categories', async ({ server, pushService }) => {
  const { player, device } = await createSubscriber(server, { categories: ['friends'] });
  await sendInvitation(server, player);
  await sendInvitation(server, player, { kind: 'friend-request', gameId: undefined });
  await server.advanceClock(2 * SECOND);
  expect(pluckField(pushService.listMessages(device), 'path')).toEqual(['/friends']);
});

test.for([
  ['a visible page has received it', (player, { id }) => player.emit('notificationReceived', { id })],
  ['it has been read', (player) => player.post('/api/notifications/read')],
  ['it has been dismissed', (player, { id }) => player.post(`/api/notifications/${id}/dismiss`)],
  ['the device has unsubscribed', (player) => player.post('/api/push/unsubscribe')],
  [
    'the device has signed out',
    async (player) =>
      player.post('/api/account/sign-out', { deviceId: (await player.get('/api/account')).devices[0].id }),
  ],
  ['the account is deleted', (player) => player.post('/api/account/delete', { playerId: player.id })],
])('a notification is not pushed once %s', async ([, cancelPush], { server, pushService }) => {
  const { player } = await createSubscriber(server);
  await sendInvitation(server, player);
  expect(await countDeliveries(server)).toBe(1);
  await cancelPush(player, (await player.get('/api/notifications')).notifications[0]);
  await server.advanceClock(2 * SECOND);
  expect([pushService.requests, await countDeliveries(server)]).toEqual([[], 0]);
});

test('another player cannot cancel a push', async ({ server, pushService }) => {
  const { player, device } = await createSubscriber(server);
  const actor = await sendInvitation(server, player);
  await actor.emit('notificationReceived', (await player.get('/api/notifications')).notifications[0]);
  await server.advanceClock(2 * SECOND);
  expect(pushService.listMessages(device)).toHaveLength(1);
});

test('a failed push is retried with a growing delay, or after Retry-After', async ({
  server,
  pushService,
}) => {
  const { player } = await createSubscriber(server);
  pushService.nextResponses.push([503], [500], [429, { 'retry-after': '600' }]);
  await sendInvitation(server, player);
  const requestCounts = [];
  for (const seconds of [2, 19, 1, 39, 1, 599, 1, 3600]) {
    await server.advanceClock(seconds * SECOND);
    requestCounts.push(pushService.requests.length);
  }
  expect(requestCounts).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
});

test('retries end when the invitation expires', async ({ server, pushService }) => {
  const { player } = await createSubscriber(server);
  pushService.nextResponses.push([503]);
  await sendInvitation(server, player, { expiresAt: server.clock.now() + 10 * SECOND });
  await server.advanceClock(2 * SECOND);
  await server.advanceClock(MINUTE);
  expect([pushService.requests.length, await countDeliveries(server)]).toEqual([1, 0]);
});

test.for([404, 410])('status %i ends the subscription', async (status, { server, pushService }) => {
  const { player } = await createSubscriber(server);
  pushService.nextResponses.push([status]);
  await sendInvitation(server, player);
  await server.advanceClock(2 * SECOND);
  expect(await player.get('/api/push')).toMatchObject({ subscription: null });
});

test('a redirect is not followed', async ({ server, pushService }) => {
  const { player } = await createSubscriber(server);
  pushService.nextResponses.push([307, { location: `${pushService.origin}/elsewhere` }]);
  await sendInvitation(server, player);
  await server.advanceClock(2 * SECOND);
  expect([pushService.requests.length, await countDeliveries(server)]).toEqual([1, 0]);
});

// Subscribing sends no request, so none of these hosts is contacted.
test.for([
  ['https://fcm.googleapis.com/fcm/send/a', 200],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', 200],
  ['https://web.push.apple.com/a', 200],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', 200],
  ['http://fcm.googleapis.com/a', 400],
  ['https://fcm.googleapis.com:8443/a', 400],
  ['https://fcm.googleapis.com.example.test/a', 400],
  ['https://fcm.googleapis.com@example.test/a', 400],
  ['https://user@fcm.googleapis.com/a', 400],
  ['https://example.test/fcm.googleapis.com', 400],
  ['https://storage.googleapis.com/a', 400],
  ['https://xpush.apple.com/a', 400],
  ['https://127.0.0.1/a', 400],
  ['not a URL', 400],
])('subscribing to %s returns %i', async ([endpoint, status], { server, pushService }) => {
  const player = await server.createPlayer();
  const response = await player.request(
    'POST',
    '/api/push/subscribe',
    createPushDevice({ endpoint }).subscription,
  );
  expect([response.status, pushService.requests]).toEqual([status, []]);
});

test('a stored endpoint of another host, as from an edited backup, gets no request', async ({
  server,
  pushService,
}) => {
  const { player } = await createSubscriber(server);
  await server.db.prisma.pushSubscription.updateMany({ data: { endpoint: `${pushService.origin}/a` } });
  await sendInvitation(server, player);
  await server.advanceClock(2 * SECOND);
  expect([pushService.requests, await countDeliveries(server)]).toEqual([[], 0]);
});

test.for([{ timeZone: 'Mars/Olympus' }, { keys: { p256dh: 'A'.repeat(87), auth: 'A'.repeat(22) } }])(
  'a subscription with %o is refused',
  async (fields, { server }) => {
    await expect(createSubscriber(server, fields)).rejects.toMatchObject({
      reason: 'push-subscription-invalid',
    });
  },
);

test('an endpoint belongs to the session that subscribed last', async ({ server, pushService }) => {
  const { player, device } = await createSubscriber(server);
  await (await server.createPlayer()).post('/api/push/subscribe', device.subscription);
  await sendInvitation(server, player);
  await server.advanceClock(2 * SECOND);
  expect(pushService.requests).toEqual([]);
});

test('the reminder keeps its local hour across a daylight-saving change, and skips a day already played', async ({
  server,
  pushService,
}) => {
  await server.setTime(Date.parse('2041-03-09T12:00Z'));
  const { player, device } = await createSubscriber(server, {
    reminderHour: 9,
    timeZone: 'America/New_York',
  });
  const countRemindersAt = async (time) => {
    await server.setTime(Date.parse(time));
    return pushService.listMessages(device).filter(({ path }) => path === '/daily').length;
  };
  expect(await countRemindersAt('2041-03-09T13:59Z')).toBe(0);
  expect(await countRemindersAt('2041-03-09T14:00Z')).toBe(1);
  expect(await countRemindersAt('2041-03-10T12:59Z')).toBe(1);
  expect(await countRemindersAt('2041-03-10T13:00Z')).toBe(2);

  await server.advanceClock(23 * HOUR);
  await startDaily(server, player);
  expect(await countRemindersAt('2041-03-11T13:00Z')).toBe(2);
  // The server did not run at the hour, and the reminder is now three hours late.
  expect(await countRemindersAt('2041-03-12T16:00Z')).toBe(2);
  expect(await countRemindersAt('2041-03-13T13:00Z')).toBe(3);
});

test('the export lists a subscription without its secrets', async ({ server, pushService }) => {
  const { player } = await createSubscriber(server, { categories: ['daily'] });
  expect((await player.get('/api/account/export')).pushSubscriptions).toEqual([
    { service: 'fcm.googleapis.com', categories: ['daily'], reminderHour: null, timeZone: 'UTC' },
  ]);
  expect(pushService.requests).toEqual([]);
});
