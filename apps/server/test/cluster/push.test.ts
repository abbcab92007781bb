import { expect } from 'vitest';
import { test } from '../support/fixtures.ts';
import { createPushDevice, startPushServiceMock } from '../support/push.ts';
import { HOUR, TestServer } from '../support/server.ts';

test('two servers agree on one key, and together send each push and reminder once', async ({
  server,
  storage,
  onTestFinished,
}) => {
  const secondServer = await TestServer.start(storage, server.clock);
  onTestFinished(() => secondServer.close());
  await using pushService = await startPushServiceMock(server, secondServer);
  const actor = await server.createPlayer();
  const statuses = await Promise.all([actor, secondServer.openTab(actor)].map((tab) => tab.get('/api/push')));
  expect(statuses[0].publicKey).toBe(statuses[1].publicKey);

  await server.skipDays(1);
  const devices = Array.from({ length: 30 }, () => createPushDevice({ reminderHour: 13 }));
  const playerIds = [];
  for (const { subscription } of devices) {
    const player = await server.createPlayer();
    await player.post('/api/push/subscribe', subscription);
    playerIds.push(player.id);
  }
  const request = { kind: 'friend-request', actorId: actor.id, groupKey: '' };
  await server.app.services.notifications.notifyPlayers(playerIds, request);
  const time = server.clock.now() + HOUR;
  await Promise.all([server.setTime(time), secondServer.setTime(time)]);

  const listPaths = (device) => pushService.listMessages(device).map(({ path }) => path);
  await expect
    .poll(() => devices.map((device) => listPaths(device).sort()))
    .toEqual(devices.map(() => ['/daily', '/friends']));
  await expect.poll(() => server.db.prisma.pushDelivery.count()).toBe(0);
  expect(pushService.requests).toHaveLength(60);
});
