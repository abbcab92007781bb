import { getMovesUntilCardsLeft, loadDeal, startRace } from '../../apps/server/test/support/games.ts';
import { SECOND } from '../../apps/server/test/support/server.ts';
import { replayMoves, getRuleSet, unwrapResult } from '../../packages/core/src/rules/index.ts';
import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { openPageAs, signInAs } from './support/online.ts';
import { getButton, getLink, getStat, getVisibleCards, tapMoves } from './support/table.ts';

const getBadge = (page, text) => page.getByText(text, { exact: true }).first();

test.describe('TV', () => {
  test.use({ viewport: { width: 1440, height: 900 }, colorScheme: 'dark' });
  // Unlists the races of earlier tests, which TV would replay.
  test.beforeEach(({ server }) => server.db.prisma.race.updateMany({ data: { listedAt: null } }));

  /** Starts a race in which Ada leads, and waits until TV shows it. */
  async function showLiveRace(server, page) {
    const race = await startRace(server);
    await race.players[0].playMoves(race.id, getMovesUntilCardsLeft(27, race));
    await page.goto('/tv');
    await expect(getBadge(page, 'Live')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Ada' })).toBeVisible();
    return race;
  }

  test('switches from its empty state to a new race, and follows the moves', async ({
    server,
    page,
    openDevice,
  }) => {
    await page.goto('/watch');
    await getLink(page, 'Watch TV').click();
    await expect(page.getByText('It could be yours')).toBeVisible();
    await expect(getLink(page, 'Start a race')).toBeVisible();

    const race = await startRace(server);
    const phone = await openPageAs({ server, openDevice }, race.players[0], `/g/${race.id}`, {
      viewport: { width: 360, height: 640 },
    });
    await tapMoves(phone, getMovesUntilCardsLeft(27, race));
    await expect(getBadge(page, 'Live')).toBeVisible();
    await expect
      .poll(() => getVisibleCards(page.getByRole('region', { name: 'Ada' })))
      .toEqual(await getVisibleCards(phone));
    await expect(phone.getByText('1 watching')).toBeVisible();
    await expectNoViolations(page);
  });

  test('shows the result, then follows the rematch', async ({ server, page }) => {
    const {
      id,
      players: [ada, ben],
    } = await showLiveRace(server, page);
    await ben.postAction(id, 'finish');
    await ada.postAction(id, 'rematch');
    await expect(page.getByText(/Ada.* won/)).toBeVisible();
    await ben.postAction(id, 'rematch');
    await server.advanceClock(3 * SECOND);
    await expect(page.getByText(/Round.2/)).toBeVisible();
  });

  test('plays a replay while the live race is idle, until another race starts', async ({ server, page }) => {
    const {
      id,
      players: [ada, ben],
    } = await showLiveRace(server, page);
    await ben.postAction(id, 'finish');
    for (const player of [ada, ben]) await player.postAction(id, 'rematch');
    await server.advanceClock(63 * SECOND);
    await expect(page.getByText('TV · Played')).toBeVisible();
    await expect(getBadge(page, 'Replay')).toBeVisible();
    await expect(getBadge(page, 'Live')).toBeHidden();
    await expect(page.getByRole('group', { name: 'Ben' })).toBeVisible();
    await expectNoViolations(page);

    await startRace(server, { rules: 'giza' });
    await expect(page.getByRole('heading', { name: 'Giza' })).toBeVisible();
    await expect(getBadge(page, 'Live')).toBeVisible();
  });
});

test.describe('a replay of eight runs', () => {
  const getTimeSlider = (page) => page.getByRole('slider', { name: 'Time' });
  const getWinnerPanel = (page) => page.getByRole('group', { name: 'Zoë' });
  const getChart = (page) => page.getByRole('img', { name: 'Chart of cards left' });

  async function createLobby(server) {
    const players = [];
    for (const name of ['Zoë', 'W'.repeat(24), '<i>Ben</i>', '李雷', 'مريم', 'Fay', 'Gus'])
      players.push(await server.createPlayer(name));
    const race = await loadDeal(
      server,
      await players[0].post('/api/races', { rules: 'giza', seats: 8, bot: 'easy' }),
    );
    for (const player of players) await player.postAction(race.id, 'join');
    return {
      ...race,
      players,
      opening: getMovesUntilCardsLeft(30, race),
      replayPath: `/g/${race.id}/replay`,
    };
  }

  /** Zoë plays `opening` after one second, and clears a minute later. The race ends at its time limit. */
  async function playToEnd(server, race) {
    const { id, line, opening, players } = race;
    for (const player of players) await player.postAction(id, 'ready');
    await server.advanceClock(4 * SECOND);
    await players[0].playMoves(id, opening);
    await server.advanceClock(60 * SECOND);
    await players[0].playMoves(id, line.slice(opening.length));
    await server.advanceClock(300 * SECOND);
    return race;
  }

  async function openPausedReplay(server, page) {
    const race = await playToEnd(server, await createLobby(server));
    await page.goto(race.replayPath);
    await getButton(page, 'Pause').click();
    return race;
  }

  test('opens automatically when the race ends', async ({ server, page }) => {
    const race = await createLobby(server);
    await page.goto(race.replayPath);
    await expect(page.getByText('This game is not over yet')).toBeVisible();
    await playToEnd(server, race);
    await expect(getTimeSlider(page)).toBeVisible();
  });

  test('autoplays from the list, fits a phone, and labels each run', async ({ server, page }) => {
    const race = await playToEnd(server, await createLobby(server));
    await page.goto('/watch');
    const replayLink = getLink(page, /Zoë.* beat 7 others/).and(page.locator(`[href="${race.replayPath}"]`));
    await expect(replayLink).toBeVisible();
    await expectNoViolations(page);
    await replayLink.click();

    await expect(getStat(page, 'Time')).not.toHaveText('0:00');
    await getButton(page, 'Pause').click();
    await expect(
      page.getByRole('group', { name: 'Easy bot' }).getByRole('img', { name: 'Bot' }),
    ).toBeVisible();
    await expect(page.getByRole('group', { name: '<i>Ben</i>' })).toBeVisible();
    const dashPatterns = await getChart(page)
      .locator('path[stroke-dasharray]')
      .evaluateAll((paths) => paths.map((path) => path.getAttribute('stroke-dasharray')));
    expect(new Set(dashPatterns).size).toBe(8);
    for (const board of await page.getByRole('group', { name: 'Giza board' }).all())
      await expect(board).toBeInViewport({ ratio: 1 });
    await expectNoViolations(page);
  });

  test('seeks with the slider, the keys and the chart', async ({ server, page }) => {
    const { id, deck, opening, players } = await openPausedReplay(server, page);
    const { times } = (await players[0].getGame(id)).runs[0];
    const expectBoardAfter = async (moves) => {
      const { board } = unwrapResult(replayMoves(getRuleSet('giza'), deck, moves));
      await expect(getWinnerPanel(page)).toContainText(`${board.cardsLeft} left`);
      await expect
        .poll(async () => (await getVisibleCards(getWinnerPanel(page))).length)
        .toBe(board.cardsLeft);
    };

    await getTimeSlider(page).fill(String(times[opening.length] - 1));
    await expectBoardAfter(opening);
    await page.keyboard.press('ArrowRight');
    await expect(getTimeSlider(page)).toHaveValue(String(times[opening.length]));
    await page.keyboard.press('End');
    await expect(getWinnerPanel(page)).toContainText(/Cleared\s*1st/);
    await getChart(page).click({ position: { x: 8, y: 20 } });
    await expectBoardAfter([]);
  });

  test('enlarges one board, and plays faster to the end', async ({ server, page }) => {
    await openPausedReplay(server, page);
    await getButton(page, /Enlarge the board of .Zoë/).click();
    await expect(page.getByRole('group', { name: 'Giza board' })).toHaveCount(1);
    await getButton(page, 'Speed 1×').click();
    await page.keyboard.press('ArrowUp');
    await expect(getButton(page, 'Speed 4×')).toBeVisible();
    const slider = getTimeSlider(page);
    await slider.fill(String(Number(await slider.getAttribute('max')) - 2 * SECOND));
    await page.keyboard.press('Space');
    await expect(getWinnerPanel(page)).toContainText(/Cleared\s*1st/);
    await expect(getButton(page, 'Play')).toBeVisible();
  });
});

test('a daily’s replay is restricted for other viewers, and shows no board for its ghost', async ({
  server,
  page,
}) => {
  const [sender, recipient] = [await server.createPlayer('Ada'), await server.createPlayer('Ben')];
  const daily = await loadDeal(server, await sender.post('/api/daily/pyramid/start'));
  await sender.playMoves(daily.id, daily.line);
  const challenge = await sender.postAction(daily.id, 'challenge');
  const { id } = await recipient.post(`/api/challenges/${challenge.id}/start`);
  await server.advanceClock(3 * SECOND);
  await recipient.playMoves(id, getMovesUntilCardsLeft(20, daily));
  await recipient.postAction(id, 'finish');

  await page.goto(`/g/${id}/replay`);
  await expect(page.getByText('No peeking yet')).toBeVisible();
  await signInAs(server, page, recipient);
  await page.reload();
  const ghost = page.getByRole('group', { name: 'Ada' });
  await expect(ghost.getByRole('img', { name: 'Ghost of' })).toBeVisible();
  await expect(ghost).toContainText('It cleared in');
  await expect(page.getByRole('group', { name: 'Pyramid board' })).toHaveCount(1);
});
