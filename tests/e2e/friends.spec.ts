import { createFriends, listInboxItems } from '../../apps/server/test/support/friends.ts';
import { getMovesUntilCardsLeft, startDaily } from '../../apps/server/test/support/games.ts';
import { playRace } from '../../apps/server/test/support/races.ts';
import { MINUTE } from '../../apps/server/test/support/server.ts';
import { expect, test } from './support/fixtures.ts';
import {
  expectAccessibleLayout,
  getGameId,
  loadPageDeal,
  openPageAs,
  skipCountdown,
  skipLessons,
} from './support/online.ts';
import { getButton, getLink } from './support/table.ts';

const getRow = (page, name) => page.getByRole('main').getByRole('listitem').filter({ hasText: name });
const getOffer = (page) => page.getByRole('region', { name: 'Offer to race' });

test('a newcomer becomes a friend by the personal link, and the open list follows their presence', async ({
  server,
  openDevice,
}) => {
  const ada = await openPageAs({ server, openDevice }, await server.createPlayer('Ada'), '/friends');
  const link = await ada.getByLabel('Your personal link', { exact: true }).inputValue();
  const newcomer = await openDevice();
  await newcomer.goto(new URL(link).pathname);
  await expect(newcomer.getByRole('heading', { name: /Ada/ })).toBeVisible();
  await expectAccessibleLayout(newcomer);
  await getButton(newcomer, 'Add friend').click();

  await expect(getRow(newcomer, 'Ada')).toContainText('Online');
  await expect(getRow(ada, 'Online')).toHaveCount(1);
  await expectAccessibleLayout(ada);
  await newcomer.getByRole('switch', { name: 'Show when I am online' }).uncheck();
  await expect(getRow(ada, 'Away')).toHaveCount(1);

  await getButton(ada, 'Replace link').click();
  await ada.getByRole('dialog').getByRole('button', { name: 'Replace' }).click();
  await expect(ada.getByLabel('Your personal link', { exact: true })).not.toHaveValue(link);
  await newcomer.goto(new URL(link).pathname);
  await expect(newcomer.getByText('This link no longer works')).toBeVisible();
});

test('a request from a profile is accepted, shows the record and the daily, and ends with a block', async ({
  server,
  openDevice,
}) => {
  const [ada, ben] = [await server.createPlayer('Ada'), await server.createPlayer('Ben')];
  await playRace(server, [ada, ben], { private: true });
  const daily = await startDaily(server, ada);
  await ada.playMoves(daily.id, daily.line);
  const benPage = await openPageAs({ server, openDevice }, ben, '/friends');
  const adaPage = await openPageAs({ server, openDevice }, ada, `/p/${ben.id}`);
  await getButton(adaPage, 'Add friend').click();
  await expect(getButton(adaPage, 'Request sent')).toBeVisible();

  await benPage.getByRole('button', { name: 'Accept', exact: true }).click();
  await expect(getRow(benPage, 'Ada')).toHaveText([/You trail 0–1.*Pyramid daily: /s]);
  await expect(getButton(adaPage, /^Race .*Ben/)).toBeVisible();

  await getButton(benPage, /^Options for/).click();
  await getButton(benPage, 'Block').click();
  await expect(getButton(adaPage, 'Add friend')).toBeVisible();
  await expect(getRow(benPage, 'Ada')).toHaveText([/Unblock/]);
});

test('Race on the home page and Accept on another screen start a race, in the same room each time', async ({
  server,
  openDevice,
}) => {
  const [ada, ben] = await createFriends(server);
  const adaPage = await openPageAs({ server, openDevice }, ada, '/');
  const benPage = await openPageAs({ server, openDevice }, ben, '/stats');
  for (const page of [adaPage, benPage]) await skipLessons(page);
  await getButton(adaPage, /^Race .*Ben/).click();
  await getLink(getOffer(benPage), 'Accept').click();
  await getButton(benPage, /ready/i).click();
  await skipCountdown(server, [adaPage, benPage]);

  const deal = await loadPageDeal(server, adaPage);
  await ada.playMoves(deal.id, deal.line);
  await benPage.goto('/friends');
  await expect(getRow(benPage, 'Ada')).toContainText('You trail 0–1');
  await getButton(benPage, /^Race .*Ada/).click();
  await benPage.waitForURL('**/g/*');
  const lobbyUrl = benPage.url();
  const { code } = (await ada.getGame(deal.id)).race;
  expect((await ben.getGame(getGameId(benPage))).race).toMatchObject({ code, round: 2 });
  await expect.poll(() => listInboxItems(ada)).toMatchObject([{ gameId: getGameId(benPage) }]);

  // Ada's seat is reserved, so the lobby has none free.
  await getButton(benPage, /^Play now/).click();
  await expect(benPage).not.toHaveURL(lobbyUrl);
  await skipCountdown(server, [benPage]);
  const ghostRun = await loadPageDeal(server, benPage);
  await ben.playMoves(ghostRun.id, ghostRun.line);
  await expect(benPage.getByText(/Your ghost is on its way to .*Ada/)).toBeVisible();
  await expect.poll(() => listInboxItems(ada)).toMatchObject([{ kind: 'challenge' }]);
});

test('the inviter sees a decline and plays now, and the ghost arrives after their page has closed', async ({
  server,
  openDevice,
}) => {
  const [ada, ben] = await createFriends(server);
  const adaPage = await openPageAs({ server, openDevice }, ada, '/friends');
  const benPage = await openPageAs({ server, openDevice }, ben, '/inbox');
  await skipLessons(adaPage);
  await getButton(adaPage, /^Race .*Ben/).click();
  await getButton(benPage, 'Decline').click();
  await expect(getRow(adaPage, 'Ben').filter({ hasText: 'Invite' })).toContainText('Declined');

  const lobbyUrl = adaPage.url();
  await getButton(adaPage, /^Play now/).click();
  await expect(adaPage).not.toHaveURL(lobbyUrl);
  await skipCountdown(server, [adaPage]);
  const deal = await loadPageDeal(server, adaPage);
  await ada.playMoves(deal.id, getMovesUntilCardsLeft(20, deal));
  await adaPage.close();
  await server.advanceClock(15 * MINUTE);

  await getLink(benPage, /sent you a ghost/).click();
  await expect(benPage).toHaveURL(/\/c\//);
});
