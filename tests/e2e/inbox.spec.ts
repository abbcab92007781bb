import { makeFriends } from '../../apps/server/test/support/friends.ts';
import { createPushDevice, startPushServiceMock } from '../../apps/server/test/support/push.ts';
import { MINUTE, SECOND } from '../../apps/server/test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import {
  expectAccessibleLayout,
  getGameId,
  openPageAs,
  signInAs,
  skipLessons,
  waitForBoard,
} from './support/online.ts';
import { getButton, getLink } from './support/table.ts';

const getOffer = (page) => page.getByRole('region', { name: 'Offer to race' });
const getSwitch = (page, name) => page.getByRole('switch', { name });
const getBadge = (page) => page.getByRole('navigation').getByRole('img', { name: /unread/ });

async function notifyPlayer(server, player, kind, fields = {}) {
  const actor = await server.createPlayer();
  const notification = { kind, actorId: actor.id, groupKey: '', ...fields };
  await server.app.services.notifications.notifyPlayers([player.id], notification);
  return actor;
}

const invitePlayer = (server, player) =>
  notifyPlayer(server, player, 'invitation', {
    gameId: 'game1',
    expiresAt: server.clock.now() + 10 * MINUTE,
  });

/** Grants the permission and returns `subscription`, so that the browser contacts no push service. */
function mockBrowserPush(subscription) {
  Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
  Notification.requestPermission = () => Promise.resolve((localStorage.permission = 'granted'));
  PushManager.prototype.subscribe = () => Promise.resolve({ ...subscription, toJSON: () => subscription });
  PushManager.prototype.getSubscription = () => Promise.resolve(null);
}

test('the badge counts merged items, and reading on one device clears it on another', async ({
  server,
  openDevice,
}) => {
  const ada = await server.createPlayer();
  const phone = await openPageAs({ server, openDevice }, ada, '/race');
  for (const kind of ['friend-request', 'friend-request', 'friend-accepted'])
    await notifyPlayer(server, ada, kind);
  await expect(getBadge(phone)).toHaveText('2');

  const laptop = await openPageAs({ server, openDevice }, ada, '/inbox', {
    viewport: { width: 1440, height: 900 },
  });
  await expect(laptop.getByRole('listitem')).toHaveText([
    /is now your friend.*New/s,
    /and 1 other want to be.*New/s,
  ]);
  await expectAccessibleLayout(laptop);
  await expect(getBadge(phone)).toHaveCount(0);

  await getButton(laptop, 'Remove from the inbox').first().click();
  await expect(laptop.getByRole('listitem')).toHaveCount(1);
});

test('an invitation shows during solo play, waits for the end of a ranked run, and expires', async ({
  server,
  openDevice,
}) => {
  const ada = await server.createPlayer();
  const page = await openPageAs({ server, openDevice }, ada, '/play/giza');
  await skipLessons(page);
  const actor = await invitePlayer(server, ada);
  await expect(getOffer(page)).toContainText(actor.name);

  await page.goto('/daily');
  await expect(getOffer(page)).toBeVisible();
  await getButton(page, 'Start today’s deal').click();
  await waitForBoard(page);
  await expect(getOffer(page)).toHaveCount(0);
  await ada.postAction(getGameId(page), 'finish');
  await getButton(getOffer(page), 'Answer later').click();
  await expect(getOffer(page)).toHaveCount(0);

  await server.advanceClock(10 * MINUTE);
  await page.goto('/inbox');
  await expect(page.getByRole('listitem')).toContainText('Expired');
  await expect(getLink(page, 'Accept')).toHaveCount(0);
});

test('push is turned on by kind, and the service worker displays what the server sends', async ({
  server,
  openDevice,
}) => {
  await using pushService = await startPushServiceMock(server);
  const [ada, device] = [await server.createPlayer(), createPushDevice()];
  const page = await signInAs(
    server,
    await openDevice({ serviceWorkers: 'allow', timezoneId: 'Asia/Tokyo' }),
    ada,
  );
  await page.addInitScript(mockBrowserPush, device.subscription);
  await page.goto('/inbox');
  await getSwitch(page, 'Notify this device').check();
  await getSwitch(page, 'Friend requests').uncheck();
  await getSwitch(page, 'Daily reminder').check();
  await page.getByLabel('Remind me at').selectOption('7');
  await expect
    .poll(async () => (await ada.get('/api/push')).subscription)
    .toMatchObject({ categories: ['races', 'challenges', 'daily'], reminderHour: 7, timeZone: 'Asia/Tokyo' });
  await expectAccessibleLayout(page);

  const [worker] = page.context().serviceWorkers();
  await page.goto('/healthz');
  const actor = await invitePlayer(server, ada);
  await server.advanceClock(2 * SECOND);
  await expect.poll(() => pushService.listMessages(device)).toHaveLength(1);

  const displayed = await worker.evaluate(
    (data) =>
      new Promise((resolve) => {
        self.registration.showNotification = (title, { body, data }) => resolve({ title, body, data });
        self.dispatchEvent(Object.assign(new PushEvent('push', { data }), { waitUntil: () => undefined }));
      }),
    JSON.stringify(pushService.listMessages(device)[0]),
  );
  expect(displayed).toEqual({
    title: 'Pyramid Race',
    body: expect.stringContaining(actor.name),
    data: '/g/game1?invited',
  });
  await ada.post('/api/push/unsubscribe');

  // A tap on a push opens its page in the open window, but never during a ranked run.
  const tapPush = () =>
    worker.evaluate(() => {
      const notification = { data: '/inbox', close: () => undefined };
      // A window can be focused only after a real tap.
      WindowClient.prototype.focus = () => Promise.resolve();
      return new Promise((waitUntil) =>
        self.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil })),
      );
    });
  const daily = await ada.post('/api/daily/pyramid/start');
  const inboxResponse = page.waitForResponse('**/api/push');
  await page.goto(`/g/${daily.id}`);
  await inboxResponse;
  await tapPush();
  await ada.postAction(daily.id, 'finish');
  await expect(getOffer(page)).toBeVisible();
  await expect(page).toHaveURL(`/g/${daily.id}`);
  await tapPush();
  await expect(page).toHaveURL('/inbox');
});

test('push is offered once there is a friend, and not again after it is turned on', async ({
  server,
  openDevice,
}) => {
  const [ada, ben] = [await server.createPlayer(), await server.createPlayer()];
  const page = await signInAs(server, await openDevice({ serviceWorkers: 'allow' }), ada);
  await page.addInitScript(mockBrowserPush, createPushDevice().subscription);
  await page.goto('/friends');
  await expect(page.getByText('No friends yet')).toBeVisible();
  await expect(getButton(page, 'Notify me')).toHaveCount(0);

  await makeFriends(ada, ben);
  await getButton(page, 'Notify me').click();
  await expect.poll(async () => (await ada.get('/api/push')).subscription?.categories).toContain('races');
  await expect(getButton(page, 'Notify me')).toHaveCount(0);
  await ada.post('/api/push/unsubscribe');
});

test('where push cannot work, the inbox says why', async ({ openDevice }) => {
  const lanPage = await openDevice({ host: 'pyramid.test' });
  const iosPage = await openDevice({ hasTouch: true });
  await iosPage.addInitScript(() => {
    delete window.PushManager;
    navigator.standalone = false;
  });
  for (const [page, reason] of [
    [lanPage, 'only on an https site'],
    [iosPage, 'Add to Home Screen'],
  ]) {
    await page.goto('/healthz');
    await page.evaluate(() =>
      fetch('/api/players', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' }),
    );
    await page.goto('/inbox');
    await expect(page.getByText(reason)).toBeVisible();
  }
});
