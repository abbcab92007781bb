import { createFullLobby, getMovesUntilCardsLeft, startDaily } from '../../apps/server/test/support/games.ts';
import { DAY, HOUR, MINUTE } from '../../apps/server/test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import {
  clearBoard,
  createPagePlayer,
  getStoredMoves,
  loadPageDeal,
  openPageAs,
  signInAs,
  skipCountdown,
  startDailyInPage,
  skipLessons,
} from './support/online.ts';
import {
  checkRadio,
  getButton,
  getLink,
  getTab,
  getResult,
  getStat,
  getTableRows,
  getVisibleCards,
  tapMoves,
} from './support/table.ts';

for (const variantName of ['Pyramid', 'Giza']) {
  const variant = variantName.toLowerCase();

  async function createClearedPlayer(server) {
    const ada = await server.createPlayer('Ada');
    const daily = await startDaily(server, ada, variant);
    await ada.playMoves(daily.id, daily.line);
    return { ada, daily };
  }

  test(`${variantName}: a cleared daily appears live on another player’s leaderboard`, async ({
    server,
    openDevice,
  }) => {
    const [ada, ben] = [
      await createPagePlayer(await openDevice(), 'Ada'),
      await createPagePlayer(await openDevice(), 'Ben'),
    ];
    for (const page of [ada, ben]) {
      await page.goto('/');
      await getTab(page, 'Daily').click();
      await checkRadio(page, variantName);
      await expect(page.getByText('never pauses')).toBeVisible();
      await expect(page.getByText('No results')).toBeVisible();
    }

    await skipLessons(ada);
    await getButton(ada, 'Start today’s deal').click();
    await tapMoves(ada, (await loadPageDeal(server, ada)).line);
    await expect(getResult(ada)).toContainText(/Cleared!\s*You are 1st of 1/);
    await expect(getLink(ada, 'Review')).toBeHidden();
    await expect(getTableRows(ben)).toHaveText([/1\s*Ada(#\d+)?\s*0/]);
    await expect(getLink(ben, 'See the run of Ada')).toBeHidden();
  });

  test(`${variantName}: only a player who has cleared the daily can watch another run`, async ({
    server,
    openDevice,
  }) => {
    const { ada, daily } = await createClearedPlayer(server);
    const benPage = await openPageAs(
      { server, openDevice },
      await server.createPlayer('Ben'),
      `/g/${daily.id}`,
    );
    await expect(benPage.getByText('No peeking yet')).toBeVisible();

    await startDailyInPage(server, benPage, variant);
    const adaPage = await openPageAs({ server, openDevice }, ada, `/g/${daily.id}`);
    await getLink(adaPage, 'Watch others').click();
    await getLink(adaPage, new RegExp(`${variantName} Daily Ben`)).click();
    await tapMoves(benPage, getMovesUntilCardsLeft(24, daily));
    await expect.poll(() => getVisibleCards(adaPage)).toEqual(await getVisibleCards(benPage));
  });

  test(`${variantName}: an uncleared run is ranked by score and omitted from the fastest clears`, async ({
    server,
    page,
  }) => {
    await createClearedPlayer(server);
    const ben = await server.createPlayer('Ben');
    const daily = await startDaily(server, ben, variant);
    await ben.playMoves(daily.id, getMovesUntilCardsLeft(24, daily));
    await signInAs(server, page, ben);
    await page.goto(`/g/${daily.id}`);

    await getButton(page, 'Finish').click();
    await getButton(page.getByRole('dialog'), 'Finish').click();
    await expect(getResult(page)).toContainText(/2[34] cards left\s*You are 2nd of 2/);
    await getLink(page, 'See the leaderboard').click();
    await expect(getTableRows(page)).toHaveText([/1\s*Ada/, /2\s*Ben/]);
    await expect(getButton(page, 'Start today’s deal')).toBeHidden();
    await checkRadio(page, 'Fastest clear');
    await expect(page).toHaveURL(/order=time/);
    await expect(getTableRows(page)).toHaveText([/1\s*Ada/]);
  });
}

test('a past leaderboard is paginated, pins the viewer’s row, and links to its deal', async ({
  server,
  page,
}) => {
  const { id, deck, line } = await startDailyInPage(server, await createPagePlayer(page, 'Last'), 'giza');
  await page.request.post(`/api/games/${id}/finish`);
  for (let count = 1; count <= 22; count += 1) {
    const player = await server.createPlayer(`Player ${count}`);
    const daily = await player.post('/api/daily/giza/start');
    await server.advanceClock(count * MINUTE);
    await player.playMoves(daily.id, line);
  }
  await server.skipDays(2);

  await page.goto('/daily?variant=giza');
  await expect(page.getByText('No results')).toBeVisible();
  await getButton(page, 'Earlier day').click();
  await expect(getTableRows(page)).toHaveCount(21);
  await expect(getTableRows(page).last()).toHaveText(/23\s*Last/);
  await getButton(page, 'Next page').click();
  const secondPageRows = [/21\s*Player 21/, /22\s*Player 22/, /23\s*Last/];
  await expect(getTableRows(page)).toHaveText(secondPageRows);
  await page.reload();
  await expect(getTableRows(page)).toHaveText(secondPageRows);

  await getButton(page, 'Play this deal, unranked').click();
  await page.waitForURL('**/play/giza*');
  await expect(page.locator('[data-card]').first()).toHaveAttribute('data-card', deck[0]);
});

test('a daily that spans midnight counts for its start day, and the new daily remains available', async ({
  server,
  page,
}) => {
  server.clock.pause();
  await server.advanceClock(12 * HOUR - MINUTE);
  const daily = await startDailyInPage(server, await createPagePlayer(page, 'Ada'), 'giza');
  await tapMoves(page, daily.line.slice(0, 5));
  await server.advanceClock(2 * MINUTE);

  await page.goto('/daily?variant=giza');
  await expect(page.getByText('yesterday’s deal is open')).toBeVisible();
  await getLink(page, 'Continue').click();
  await clearBoard(server, page, daily, 5);
  await getLink(page, 'See the leaderboard').click();

  await expect(getTableRows(page)).toHaveText([/1\s*Ada(#\d+)?\s*0\s*28\s*2:\d\d/]);
  await expect(page.getByText('1-day streak')).toBeVisible();
  await expect(getButton(page, 'Start today’s deal')).toBeVisible();
  await getButton(page, 'Later day').click();
  await expect(page.getByText('No results')).toBeVisible();
});

test('Auckland and Los Angeles get the same daily, and see the next deal’s time in their zone', async ({
  server,
  openDevice,
}) => {
  const auckland = await openDevice({ timezoneId: 'Pacific/Auckland' });
  const losAngeles = await openDevice({ timezoneId: 'America/Los_Angeles' });
  server.clock.pause();
  // Daylight saving time starts on 9 March 2042 in Los Angeles, and ends on 6 April in Auckland.
  // The year is later than any day that other tests use, so the shared server’s clock only moves forward.
  for (const [isoTime, aucklandTime, losAngelesTime] of [
    ['2042-03-08T09:00Z', '13:00', '16:00'],
    ['2042-03-09T09:00Z', '13:00', '17:00'],
    ['2042-04-05T09:00Z', '12:00', '17:00'],
  ]) {
    await server.setTime(Date.parse(isoTime));
    for (const [page, time] of [
      [auckland, aucklandTime],
      [losAngeles, losAngelesTime],
    ]) {
      await page.goto('/daily');
      await expect(page.getByText(`Next deal at ${time}, in 15 h 0 min`)).toBeVisible();
      await startDailyInPage(server, page);
    }
    expect(await getVisibleCards(auckland)).toEqual(await getVisibleCards(losAngeles));
  }
});

for (const offsetDays of [-1, 1]) {
  test(`a device clock offset of ${offsetDays} day does not affect a race’s countdown or time limit`, async ({
    server,
    page,
  }) => {
    server.clock.pause();
    const lobby = await createFullLobby(server);
    await signInAs(server, page, lobby.players[0]);
    await page.clock.install({ time: server.clock.now() + offsetDays * DAY });
    await page.goto(`/g/${lobby.id}`);
    await lobby.players[1].postAction(lobby.id, 'ready');
    await Promise.all([
      expect(page.getByRole('timer')).toHaveText(/^[123]$/),
      getButton(page, 'I’m ready').click(),
    ]);
    await skipCountdown(server, [page]);
    await expect(getStat(page, 'Time left')).toHaveText(/^4:5\d$/);
  });

  test(`a device clock offset of ${offsetDays} day does not affect a daily’s day or ranked time`, async ({
    server,
    page,
  }) => {
    server.clock.pause();
    await page.clock.setSystemTime(server.clock.now() + offsetDays * DAY);
    const daily = await startDailyInPage(server, page, 'giza');
    expect(await (await page.request.get(`/api/games/${daily.id}`)).json()).toMatchObject({
      day: server.today,
    });
    await page.clock.setSystemTime(server.clock.now() - offsetDays * DAY);
    await server.advanceClock(12_300);
    await clearBoard(server, page, daily);
    await expect(getStat(getResult(page), 'Time')).toHaveText('0:12.3');
  });
}

test('a reload resumes the same daily run with its clock and moves, and gives no hints', async ({
  server,
  page,
}) => {
  const { id, line } = await startDailyInPage(server, page);
  const moves = [...line.slice(0, 6), 'undo'];
  await tapMoves(page, moves);
  await expect.poll(() => getStoredMoves(server, page, id)).toEqual(moves);
  const cards = await getVisibleCards(page);
  await server.advanceClock(10 * MINUTE);

  await page.reload();
  await expect(getStat(page, 'Moves')).toHaveText('7');
  await expect(getStat(page, 'Time')).toHaveText(/^10:\d\d$/);
  expect(await getVisibleCards(page)).toEqual(cards);
  await expect(page.getByText(/hint|winnable|restart/i)).toHaveCount(0);
});
