import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { getMovesUntilCardsLeft } from '../../apps/server/test/support/games.ts';
import { SECOND } from '../../apps/server/test/support/server.ts';
import { CARDS } from '../../packages/core/src/rules/index.ts';
import { expect, test } from './support/fixtures.ts';
import {
  clearBoard,
  getStoredMoves,
  loadPageDeal,
  skipCountdown,
  startDailyInPage,
  startTwoPageRace,
  waitForBoard,
  skipLessons,
} from './support/online.ts';
import {
  getButton,
  getCard,
  getLink,
  getTab,
  getResult,
  getStat,
  getVisibleCards,
  openSoloGame,
  setPageHidden,
  tapMoves,
} from './support/table.ts';

const waitForConnection = (page) =>
  expect(page.getByRole('img', { name: 'Connected', exact: true })).toBeVisible();

test('a move renders in the frame of its tap, before any acknowledgement', async ({ server, openDevice }) => {
  const page = await openDevice();
  const { line } = await startDailyInPage(server, page, 'giza');
  page.link.dropResponses();
  const cards = line[0].split('+');
  const leftInSameFrame = await page.evaluate(async (names) => {
    for (const name of names) document.querySelector(`[data-card="${name}"]`).click();
    await new Promise(requestAnimationFrame);
    return document.querySelectorAll('[data-card]').length;
  }, cards);
  expect(leftInSameFrame).toBe(52 - cards.length);
});

test('a draw whose acknowledgement is lost is resent and applied once', async ({ server, openDevice }) => {
  const page = await openDevice();
  const { id, deck } = await startDailyInPage(server, page);
  page.link.dropResponses();
  await tapMoves(page, ['draw']);
  const getStoredRun = () => server.db.prisma.run.findFirst({ where: { gameId: id } });
  await expect.poll(getStoredRun).toMatchObject({ seq: 1 });
  await expect(page.getByText('Waiting for the server…')).toBeVisible();
  await expect(getCard(page, deck[28])).toBeHidden();

  page.link.dropConnections();
  await expect(page.getByText('Reconnecting…')).toBeVisible();
  page.link.restoreTraffic();
  await expect(getCard(page, deck[28])).toBeVisible();
  await tapMoves(page, ['draw']);
  await expect(getCard(page, deck[29])).toBeVisible();
  expect(await getStoredMoves(server, page, id)).toEqual(['draw', 'draw']);
});

test('a player and a spectator who are offline at the finish get the stored board and result', async ({
  server,
  openDevice,
}) => {
  const race = await startTwoPageRace({ server, openDevice });
  const { id, ada, ben } = race;
  const spectator = await openDevice();
  await spectator.goto(`/g/${id}`);
  await tapMoves(ben, getMovesUntilCardsLeft(24, race));
  await expect.poll(() => getStoredMoves(server, ben, id)).toEqual(getMovesUntilCardsLeft(24, race));
  const cards = await getVisibleCards(ben);

  for (const page of [ben, spectator]) page.link.dropConnections();
  await expect(ada.getByRole('group', { name: 'Ben' })).toContainText('away');
  await clearBoard(server, ada, race);
  await expect(getResult(ada)).toBeVisible();
  await server.advanceClock(20 * SECOND);
  // This move is rendered optimistically and never stored.
  await tapMoves(ben, ['undo']);
  expect(await getVisibleCards(ben)).not.toEqual(cards);

  for (const page of [ben, spectator]) page.link.restoreTraffic();
  await expect(ben.getByText('The game ended before your last move arrived.')).toBeVisible();
  for (const page of [ben, spectator]) await expect(getResult(page)).toContainText(/Ada\S+ won/);
  expect(await getVisibleCards(ben)).toEqual(cards);
  expect(await getVisibleCards(spectator.getByRole('region', { name: 'Ben' }))).toEqual(cards);
});

test('pages reconnect after a server restart, and no move is lost', async ({ server, openDevice }) => {
  const race = await startTwoPageRace({ server, openDevice }, { rules: 'giza' });
  const { id, ada, ben, line } = race;
  await tapMoves(ada, line.slice(0, 4));
  await server.stop();
  await expect(ben.getByText('Reconnecting…')).toBeVisible();
  await tapMoves(ada, line.slice(4, 8));

  await server.listen();
  await Promise.all([waitForConnection(ada), waitForConnection(ben)]);
  await expect(ben.getByRole('group', { name: 'Ada' })).toContainText(
    `${await getStat(ada, 'Left').innerText()} left`,
  );
  await clearBoard(server, ada, race, 8);
  await expect(getResult(ben)).toBeVisible();
  expect(await getStoredMoves(server, ada, id)).toEqual(line);
});

test('a failing write shows a waiting notice, and the moves are stored after recovery', async ({
  server,
  page,
}) => {
  const { id, line } = await startDailyInPage(server, page, 'giza');
  server.app.http.log.level = 'silent';
  await server.db.pool.query('ALTER TABLE runs ADD CONSTRAINT broken CHECK (seq = 0) NOT VALID');
  await tapMoves(page, line.slice(0, 3));
  await expect(page.getByText('Waiting for the server…')).toBeVisible();

  await server.db.pool.query('ALTER TABLE runs DROP CONSTRAINT broken');
  await expect(page.getByText('Waiting for the server…')).toBeHidden();
  await expect.poll(() => getStoredMoves(server, page, id)).toEqual(line.slice(0, 3));
  server.app.http.log.level = 'warn';
});

for (const fault of ['rejects', 'ignores']) {
  test(`behind a proxy that ${fault} WebSocket upgrades, the socket falls back to polling`, async ({
    server,
    openDevice,
  }) => {
    const upgrades = [];
    const proxy = createServer((incoming, response) => {
      const { method, headers, url: path } = incoming;
      const upstreamRequest = request(
        { host: '127.0.0.1', port: server.port, method, headers, path },
        (upstreamResponse) =>
          upstreamResponse.pipe(response.writeHead(upstreamResponse.statusCode, upstreamResponse.headers)),
      );
      incoming.pipe(upstreamRequest.on('error', () => response.destroy()));
      response.on('close', () => upstreamRequest.destroy());
    }).on('upgrade', (_, socket) => {
      upgrades.push(socket.on('error', () => null));
      if (fault === 'rejects') socket.end('HTTP/1.1 400 Bad Request\r\n\r\n');
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');

    const page = await openDevice({ baseURL: `http://127.0.0.1:${proxy.address().port}` });
    await page.clock.install();
    await page.goto('/race');
    await expect.poll(() => upgrades.length).toBeGreaterThan(0);
    if (fault === 'ignores') await page.clock.fastForward(10 * SECOND);
    await waitForConnection(page);
    await getButton(page, 'Play a bot').click();
    await getButton(page, /^Easy/).click();
    await skipCountdown(server, [page]);
    const { id, deck } = await loadPageDeal(server, page);
    await tapMoves(page, ['draw', 'draw']);
    await expect(getCard(page, deck[29])).toBeVisible();
    expect(await getStoredMoves(server, page, id)).toEqual(['draw', 'draw']);

    await page.close();
    for (const socket of upgrades) socket.destroy();
    proxy.close().closeAllConnections();
  });
}

test('a move that the server rejects is rolled back, with the reason', async ({ server, page }) => {
  // The client never sends an illegal move, so this rewrites each draw to a reset in transit.
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((message) => upstream.send(message.replace('"draw"', '"reset"')));
  });
  await startDailyInPage(server, page);
  await tapMoves(page, ['draw']);
  await expect(page.getByText('The stock is not empty yet.')).toBeVisible();
  await expect(getStat(page, 'Moves')).toHaveText('0');
});

test('a second tab continues the run, and a stale tab cannot overwrite it', async ({
  server,
  openDevice,
}) => {
  const staleTab = await openDevice();
  const daily = await startDailyInPage(server, staleTab, 'giza');
  const { id, line } = daily;
  await tapMoves(staleTab, line.slice(0, 2));
  await expect.poll(() => getStoredMoves(server, staleTab, id)).toHaveLength(2);
  staleTab.link.dropConnections();

  const currentTab = await staleTab.context().newPage();
  await currentTab.goto(`${server.url}/g/${id}`);
  await tapMoves(currentTab, line.slice(2, 6));
  await expect.poll(() => getStoredMoves(server, currentTab, id)).toHaveLength(6);
  await staleTab.bringToFront();
  await tapMoves(staleTab, ['undo']);

  staleTab.link.restoreTraffic();
  await expect(staleTab.getByText('moved on in another tab')).toBeVisible();
  expect(await getVisibleCards(staleTab)).toEqual(await getVisibleCards(currentTab));
  await clearBoard(server, staleTab, daily, 6);
  for (const page of [staleTab, currentTab]) await expect(getResult(page)).toContainText('1st of 1');
  expect(await getStoredMoves(server, currentTab, id)).toEqual(line);
});

test('two tabs share one solo game', async ({ page, context }) => {
  await openSoloGame(page, 'pyramid', CARDS);
  await tapMoves(page, ['6d+7s']);
  const otherTab = await context.newPage();
  await otherTab.goto('/play/pyramid');
  await tapMoves(otherTab, ['6h+7h']);
  await expect(getStat(page, 'Left')).toHaveText('24');
  await page.bringToFront();
  await tapMoves(page, ['draw']);
  await otherTab.reload();
  await expect(getStat(otherTab, 'Moves')).toHaveText('3');
});

test('while the server is unreachable, screens show an error and offer solo play, then recover', async ({
  openDevice,
}) => {
  const page = await openDevice();
  await page.goto('/');
  for (const name of ['Daily', 'Watch']) {
    await getTab(page, name).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  }

  page.link.dropConnections();
  for (const name of ['Daily', 'Watch']) {
    await getTab(page, name).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
    await expect(getLink(page, 'Play solo')).toBeVisible();
  }
  page.link.restoreTraffic();
  await expect(page.getByText('Nobody is playing right now')).toBeVisible();
  await getLink(page, 'Play the daily').click();
  await skipLessons(page);
  await getButton(page, 'Start today’s deal').click();
  await waitForBoard(page);
});

test('a hidden page stops polling, and polls again when it becomes visible', async ({ page }) => {
  await page.clock.install();
  await page.goto('/watch');
  await expect(page.getByText('Nobody is playing right now')).toBeVisible();
  await setPageHidden(page, true);
  const requestedPaths = await page.evaluateHandle(() => {
    const [paths, originalFetch] = [[], fetch];
    window.fetch = (path, init) => (paths.push(path), originalFetch(path, init));
    return paths;
  });
  await page.clock.runFor(10 * SECOND);
  expect(await requestedPaths.jsonValue()).not.toContain('/api/live');
  await setPageHidden(page, false);
  await expect.poll(() => requestedPaths.jsonValue()).toContain('/api/live');
});
