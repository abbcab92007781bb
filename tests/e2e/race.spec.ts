import { getMovesUntilCardsLeft, startRace } from '../../apps/server/test/support/games.ts';
import { MINUTE } from '../../apps/server/test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import {
  clearBoard,
  getGameId,
  loadPageDeal,
  openPageAs,
  signInAs,
  skipCountdown,
  startRaceInPages,
  startTwoPageRace,
  waitForBoard,
} from './support/online.ts';
import {
  getButton,
  getLink,
  getResult,
  getStat,
  getVisibleCards,
  setPageHidden,
  tapMoves,
} from './support/table.ts';

async function createRace(page, variant = 'Pyramid') {
  await page.goto('/');
  await getLink(page, 'Race a friend').click();
  await page.getByRole('radio', { name: variant }).check();
  await getButton(page, 'Create race').click();
  await expect(page.getByLabel('Invite link', { exact: true })).toBeVisible();
}

async function renamePlayer(page, name) {
  await page.getByTitle('Change your name').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await getButton(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** Opens the game on one device for each of its players, and on a desktop for a spectator. */
function openRacePages(fixtures, { id, players }) {
  const openSpectator = async () => {
    const page = await fixtures.openDevice(DESKTOP);
    await page.goto(`/g/${id}`);
    return page;
  };
  return Promise.all([...players.map((player) => openPageAs(fixtures, player, `/g/${id}`)), openSpectator()]);
}

for (const variantName of ['Pyramid', 'Giza']) {
  const rules = variantName.toLowerCase();
  const getOpening = (race) => getMovesUntilCardsLeft(rules === 'giza' ? 46 : 23, race);

  test(`${variantName}: a friend joins by invite code, and both get the same cards`, async ({
    server,
    openDevice,
  }) => {
    const [ada, ben] = [await openDevice(), await openDevice()];
    await createRace(ada, variantName);
    await renamePlayer(ada, 'Ada');
    await ben.goto('/race');
    await renamePlayer(ben, '<i>Ben</i>');
    await ben
      .getByLabel('Have a code?')
      .fill((await ada.getByTestId('invite-code').innerText()).toLowerCase());
    await getButton(ben, 'Find race').click();
    await expect(ben.getByRole('heading', { name: variantName })).toBeVisible();
    await getButton(ben, 'Join the race').click();
    await expect(ada.getByRole('list', { name: 'Seats' })).toContainText('<i>Ben</i>');

    await startRaceInPages(server, [ada, ben]);
    const faceUp = (await server.getDeck(getGameId(ada))).slice(0, rules === 'giza' ? 52 : 28).sort();
    expect([await getVisibleCards(ada), await getVisibleCards(ben)]).toEqual([faceUp, faceUp]);
  });

  test(`${variantName}: progress reaches the opponent, the live list and a spectator who joins mid-game`, async ({
    server,
    openDevice,
  }) => {
    const spectator = await openDevice(DESKTOP);
    await spectator.goto('/watch');
    await expect(spectator.getByText('Nobody is playing right now')).toBeVisible();
    const race = await startRace(server, { rules });
    const [ada, ben] = await Promise.all(
      race.players.map((player) => openPageAs({ server, openDevice }, player, `/g/${race.id}`)),
    );

    await tapMoves(ada, getOpening(race));
    const cardsLeft = await getStat(ada, 'Left').innerText();
    await expect(ben.getByRole('group', { name: 'Ada' })).toContainText(`${cardsLeft} left`);
    await expect(getLink(spectator, `${variantName} Race Ada against`)).toContainText(`${cardsLeft} left`);

    await getLink(spectator, `${variantName} Race Ada against`).click();
    await expect
      .poll(() => getVisibleCards(spectator.getByRole('region', { name: 'Ada' })))
      .toEqual(await getVisibleCards(ada));
    await expect(ada.getByText('1 watching')).toBeVisible();
    const [adaBox, benBox] = await Promise.all(
      ['Ada', 'Ben'].map((name) => spectator.getByRole('region', { name }).boundingBox()),
    );
    expect([benBox.y, benBox.x > adaBox.x]).toEqual([adaBox.y, true]);
  });

  test(`${variantName}: a clear shows the result to both players, a spectator and a later visitor`, async ({
    server,
    openDevice,
    page,
  }) => {
    const race = await startRace(server, { rules });
    const [ada, ben, spectator] = await openRacePages({ server, openDevice }, race);
    await waitForBoard(spectator);
    await tapMoves(ben, getOpening(race).slice(0, 3));
    await clearBoard(server, ada, race);
    await expect(getResult(ada)).toContainText(/You won!\s*You cleared the board first/);
    for (const viewer of [ben, spectator])
      await expect(getResult(viewer)).toContainText(/Ada\S+ won.*cleared the board first/s);

    await page.goto(`/g/${race.id}`);
    await expect(getResult(page)).toContainText(/Ada\S+ won/);
  });

  test(`${variantName}: a rematch starts after one tap by each player, with the series score`, async ({
    server,
    openDevice,
  }) => {
    const race = await startRace(server, { rules });
    const pages = await openRacePages({ server, openDevice }, race);
    const [ada, ben, spectator] = pages;
    await Promise.all(pages.map(waitForBoard));
    await race.players[0].playMoves(race.id, race.line);
    for (const page of pages) await expect(getResult(page)).toBeVisible();

    await Promise.all([
      getButton(ben, 'Rematch').click(),
      getButton(ada, 'Stay here').click(),
      getLink(spectator, 'Go to the next round').click(),
    ]);
    await expect(ben.getByRole('list', { name: 'Seats' })).toContainText(/Ada\S*\s+host, 1 win/);
    await getButton(ada, 'Accept the rematch').click();
    for (const page of pages)
      await expect(page.getByText(page === ben ? 'Round 2, 0–1' : 'Round 2, 1–0')).toBeVisible();
    await skipCountdown(server, pages);
    expect(getGameId(ada)).not.toBe(race.id);
  });
}

test('an invite code is accepted in lower case with spaces', async ({ server, page }) => {
  const { id, race } = await (await server.createPlayer()).post('/api/races', { rules: 'giza' });
  await page.goto('/race');
  await page.getByLabel('Have a code?').fill(` ${[...race.code.toLowerCase()].join(' ')} `);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/g/${id}`);
});

test('a player who finishes early spectates, and the winner can continue the deal solo', async ({
  server,
  openDevice,
}) => {
  const race = await startTwoPageRace({ server, openDevice }, { rules: 'giza' });
  const { ada, ben } = race;
  await tapMoves(ada, getMovesUntilCardsLeft(50, race));
  await getButton(ada, 'Finish').click();
  await getButton(ada.getByRole('dialog'), 'Finish').click();
  await expect(ada.getByRole('region', { name: 'Ben' })).toBeVisible();
  await expect(ben.getByRole('group', { name: 'Ada' })).toContainText('finished');

  await tapMoves(ben, race.line.slice(0, getMovesUntilCardsLeft(50, race).length + 1));
  await expect(getResult(ben)).toContainText(/You got down to \d+ cards, and .Ada\S+ finished on \d+/);
  const cards = await getVisibleCards(ben);
  await getButton(ben, 'Play on alone').click();
  await ben.waitForURL('**/play/giza*');
  await expect.poll(() => getVisibleCards(ben)).toEqual(cards);
});

test('when time runs out, the better score wins', async ({ server, page }) => {
  const race = await startRace(server);
  const [ada, ben] = race.players;
  await signInAs(server, page, ada);
  await page.goto(`/g/${race.id}`);
  await ben.playMoves(race.id, getMovesUntilCardsLeft(26, race));
  await expect(page.getByRole('group', { name: 'Ben' })).toContainText(/2[56] left/);
  await server.advanceClock(5 * MINUTE);
  await expect(getResult(page)).toContainText(/Ben\S+ won\s*Time ran out/);
});

test('a lobby waits for a disconnected host without revealing cards', async ({ server, openDevice }) => {
  const [host, friend] = [await openDevice(), await openDevice()];
  await createRace(host);
  await getButton(host, 'I’m ready').click();
  await expect(getButton(host, 'Not ready')).toBeVisible();
  await setPageHidden(host, true);
  await expect(getButton(host, 'I’m ready')).toBeVisible();
  host.link.dropConnections();
  await server.advanceClock(10 * MINUTE);

  await friend.goto(`/g/${getGameId(host)}`);
  await getButton(friend, 'Join the race').click();
  await getButton(friend, 'I’m ready').click();
  await expect(friend.getByRole('listitem')).toHaveText([/host\s+away/, /you\s+ready/]);
  expect(await getVisibleCards(friend)).toEqual([]);

  host.link.restoreTraffic();
  await setPageHidden(host, false);
  await expect(host.getByRole('listitem')).toHaveText([/not ready/, /\d\s+ready/]);
  await startRaceInPages(server, [host]);
  await waitForBoard(friend);
});

test('over plain http on a home network, the invite can be copied and two can race', async ({
  server,
  openDevice,
}) => {
  const [ada, ben] = [await openDevice({ host: 'pyramid.test' }), await openDevice({ host: 'pyramid.test' })];
  const consoleErrors = [];
  for (const page of [ada, ben])
    page.on('console', (entry) => entry.type() === 'error' && consoleErrors.push(entry.text()));

  await createRace(ada);
  expect(await ada.evaluate(() => isSecureContext)).toBe(false);
  await getButton(ada, 'Copy').click();
  await expect(getButton(ada, 'Copied')).toBeVisible();

  await ben.goto('/race');
  const roomUrl = ada.url().replace('/g/', '/r/');
  await ben.getByLabel('Have a code?').press('ControlOrMeta+v');
  await expect(ben.getByLabel('Have a code?')).toHaveValue(roomUrl);
  await ben.goto(roomUrl);
  await getButton(ben, 'Join the race').click();
  await startRaceInPages(server, [ada, ben]);
  await clearBoard(server, ben, await loadPageDeal(server, ben));
  await expect(getResult(ben)).toContainText('You won!');
  expect(consoleErrors).toEqual([]);
});

test('an unknown invite code shows an error', async ({ page }) => {
  await page.goto('/race');
  await page.getByLabel('Have a code?').fill('../?');
  await getButton(page, 'Find race').click();
  await expect(page.getByRole('alert')).toHaveText('No room has that code.');
});

test('a name of more than 24 characters shows an error', async ({ page }) => {
  await page.goto('/race');
  await page.getByTitle('Change your name').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('x'.repeat(30));
  await getButton(page, 'Save').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('A name has at most 24 characters.');
});

test('an unknown game id shows an error', async ({ page }) => {
  await page.goto('/g/nothing');
  await expect(page.getByRole('alert')).toContainText('There is no such game');
});
