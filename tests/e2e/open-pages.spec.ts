import { getMovesUntilCardsLeft, startDaily, startRace } from '../../apps/server/test/support/games.ts';
import { HOUR, MINUTE, SECOND } from '../../apps/server/test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import { openPageAs, signInAs, waitForBoard, skipLessons } from './support/online.ts';
import { getButton, getCenter, getLink, getResult, getStat, tapMoves } from './support/table.ts';

async function clearDaily(server, name, durationMs) {
  const player = await server.createPlayer(name);
  const daily = await startDaily(server, player, 'giza');
  await server.advanceClock(durationMs);
  await player.playMoves(daily.id, daily.line);
  return { player, id: daily.id };
}

test('an open daily result follows its rank, shares the current one, and says when it is struck', async ({
  server,
  page,
}) => {
  const { player, id } = await clearDaily(server, 'Ada', 30 * SECOND);
  await page.addInitScript(() => (navigator.share = ({ text }) => Promise.resolve((window.name = text))));
  await (await signInAs(server, page, player)).goto(`/g/${id}`);
  await expect(getResult(page)).toContainText(/1st of 1 so far.*1-day streak/s);

  await clearDaily(server, 'Ben', 10 * SECOND);
  await expect(getResult(page)).toContainText('2nd of 2 so far');
  await getButton(page, 'Share').click();
  await expect.poll(() => page.evaluate(() => window.name)).toContain('2nd of 2');

  await server.app.services.moderation.setStruck(id, true);
  await expect(getResult(page)).toContainText('taken this run off the leaderboard');
  await expect(getResult(page)).not.toContainText('streak');
});

test('the daily page handles an invalid day, and says when yesterday’s deal opens', async ({
  server,
  page,
}) => {
  const day = server.today;
  await clearDaily(server, 'Ada', SECOND);
  await server.advanceClock(12 * HOUR + MINUTE);
  await page.goto('/daily?variant=giza&day=banana&order=time&page=9');
  await expect(page.getByText('There is no daily for the date in that link')).toBeVisible();
  await getButton(page, 'Earlier day').click();
  await expect(page).toHaveURL(`/daily?variant=giza&day=${day}&order=time`);
  await expect(page.getByText(/stays secret until 0?1:00/)).toBeVisible();
});

test('a profile dates a daily by its day, and a replay keeps its position after a reload', async ({
  server,
  openDevice,
}) => {
  const { player } = await clearDaily(server, 'Ada', 20 * SECOND);
  const day = new Date(server.today).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
  // Noon UTC is on the next day in this time zone.
  const page = await openPageAs({ server, openDevice }, player, `/p/${player.id}`, {
    timezoneId: 'Pacific/Kiritimati',
  });
  await expect(page.getByRole('list', { name: 'Past games' })).toContainText(day);

  await getLink(page, 'Replay').click();
  await getButton(page, 'Speed 1×').click();
  await page.keyboard.press('End');
  await expect(page).toHaveURL(/(?=.*t=2\d)(?=.*speed=2)/);
  await page.reload();
  await expect(getStat(page, 'Time')).toHaveText(/^0:2\d$/);
  await expect(getButton(page, 'Speed 2×')).toBeVisible();
});

test('stock taps that continue after the rival clears do not reach the result', async ({ server, page }) => {
  const { id, line, players } = await startRace(server);
  await (await signInAs(server, page, players[0])).goto(`/g/${id}`);
  await waitForBoard(page);
  const { x, y } = await getCenter(page.locator('[data-stock]'));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + SECOND);

  await players[1].playMoves(id, line);
  await expect(page.getByText(/Ben.* won/)).toBeVisible();
  for (let tapCount = 0; tapCount < 3; tapCount += 1) {
    await page.clock.runFor(SECOND);
    await expect(getResult(page)).toBeHidden();
    await page.mouse.click(x, y);
  }
  await page.clock.resume();
  await expect(getButton(page, 'Rematch')).toBeVisible();
  expect((await players[0].getGame(id)).race.rematchId).toBeNull();
});

test('a phone that sleeps during a race wakes to the right clock and score, and plays on', async ({
  server,
  openDevice,
}) => {
  const race = await startRace(server, { rules: 'giza' });
  const [ada, ben] = race.players;
  const page = await openPageAs({ server, openDevice }, ada, `/g/${race.id}`);
  await expect(getStat(page, 'Time left')).toHaveText(/^(5:00|4:\d\d)$/);

  // During sleep the connection dies silently, and the wall clock advances while `performance.now()` does not.
  page.link.halfClose('server');
  page.link.pauseTraffic();
  await server.advanceClock(2 * MINUTE);
  await ben.playMoves(race.id, getMovesUntilCardsLeft(40, race));
  await page.evaluate((sleptMs) => {
    const readWallClock = Date.now;
    Date.now = () => readWallClock() + sleptMs;
  }, 2 * MINUTE);
  await expect(getStat(page, 'Time left')).toHaveText(/^(3:00|2:\d\d)$/);

  page.link.restoreTraffic();
  await expect(page.getByRole('group', { name: 'Ben' })).toContainText(/(39|40)\s*left/);
  await expect(getStat(page, 'Time left')).toHaveText(/^2:\d\d$/);
  await tapMoves(page, race.line.slice(0, 1));
  await expect.poll(async () => (await ada.getGame(race.id)).runs[0].moves).toEqual(race.line.slice(0, 1));

  await getButton(page, 'Finish').click();
  await expect(page.getByRole('dialog')).toContainText('You still have a move');
});

test('a device that was signed out elsewhere says so after a reload, and Start creates no guest', async ({
  server,
  page,
}) => {
  const [laptop, phone] = [await server.createPlayer('Zoë'), server.createClient()];
  await phone.post('/api/sign-in', { secret: (await laptop.post('/api/account/code')).code });
  await (await signInAs(server, page, phone)).goto('/daily');
  await expect(page.getByRole('img', { name: 'Connected' })).toBeVisible();
  const playerCount = await server.db.prisma.player.count();

  const { devices } = await laptop.get('/api/account');
  await laptop.post('/api/account/sign-out', { deviceId: devices[1].id });
  const dialog = page.getByRole('dialog', { name: 'This device was signed out' });
  await expect(dialog).toBeVisible();
  await page.reload();
  await getButton(dialog, 'Close').click();
  await getButton(page, 'Start today’s deal').click();
  await expect(dialog).toBeVisible();
  expect(await server.db.prisma.player.count()).toBe(playerCount);

  await getButton(dialog, 'Go on as a new guest').click();
  await expect(dialog).toBeHidden();
  expect(await server.db.prisma.player.count()).toBe(playerCount + 1);
});

test('with cookies blocked, starting the daily or a race says that cookies are needed', async ({
  server,
  page,
}) => {
  // The real server creates the player, and the browser never receives its cookie.
  await page.route('**/api/players', async (route) =>
    route.fulfill({ json: await server.createClient().post('/api/players') }),
  );
  await page.goto('/daily');
  await skipLessons(page);
  await getButton(page, 'Start today’s deal').click();
  await expect(page.getByText('Cookies are needed')).toBeVisible();
  await page.goto('/race');
  await getButton(page, 'Create race').click();
  await expect(page.getByText('Cookies are needed')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a restricted attempt links to its challenge', async ({ server, page }) => {
  const { players, deck } = await startRace(server);
  const soloRun = { rules: 'giza', deck: deck.toReversed().join(' '), log: [] };
  const challenge = await players[0].post('/api/challenges', soloRun);
  await page.goto(`/g/${(await players[1].post(`/api/challenges/${challenge.id}/start`)).id}`);
  await expect(getLink(page, 'Go to the challenge')).toHaveAttribute('href', `/c/${challenge.id}`);
});

test('a replaced recovery key works until its successor is confirmed', async ({ server, page }) => {
  const ada = await server.createPlayer();
  const { key: secret } = await ada.post('/api/account/recovery-key');
  const checkOldKey = () => server.createClient().post('/api/sign-in/check', { secret });
  await (await signInAs(server, page, ada)).goto('/account');
  await getButton(page, 'Replace the key').click();
  await getButton(page, 'Replace').click();
  await expect(page.getByTestId('recovery-key')).toBeVisible();
  expect((await checkOldKey()).player.id).toBe(ada.id);
  await getButton(page, 'I have kept it').click();
  await expect(page.getByTestId('recovery-key')).toBeHidden();
  await expect(checkOldKey()).rejects.toThrow('404 not-found');
});

test('a newcomer gets the lesson before a ranked clock starts, and a player with online games does not', async ({
  server,
  openDevice,
}) => {
  const newcomer = await openDevice();
  await newcomer.goto('/quick?seek=giza');
  await newcomer.waitForURL('**/learn/giza?*');
  await newcomer.goto('/daily');
  await getButton(newcomer, 'Start today’s deal').click();
  await getButton(newcomer, 'Skip').click();
  await newcomer.waitForURL('**/daily?variant=pyramid');
  expect(await server.db.prisma.dailyEntry.count({ where: { day: server.today } })).toBe(0);
  await getButton(newcomer, 'Start today’s deal').click();
  await newcomer.waitForURL('**/g/*');

  const { player } = await clearDaily(server, 'Ada', SECOND);
  const newDevice = await openPageAs({ server, openDevice }, player, '/daily');
  await getButton(newDevice, 'Start today’s deal').click();
  await newDevice.waitForURL('**/g/*');
});
