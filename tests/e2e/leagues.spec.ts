import { getMovesUntilCardsLeft, startDaily } from '../../apps/server/test/support/games.ts';
import { expect, test } from './support/fixtures.ts';
import { createPagePlayer, expectAccessibleLayout, openPageAs, signInAs } from './support/online.ts';
import { checkRadio, getButton, getLink, getTableRows } from './support/table.ts';

const getInviteField = (page) => page.getByRole('textbox', { name: 'Invite link' });

/** Creates a league that Ada owns. The players called `memberNames` join it in order. */
async function createLeague(server, memberNames = []) {
  const owner = await server.createPlayer('Ada');
  const { id, inviteToken } = await owner.post('/api/leagues', { name: 'W'.repeat(24) });
  const members = [];
  for (const name of memberNames) {
    const member = await server.createPlayer(name);
    await server.advanceClock(1);
    await member.post(`/api/league-invites/${inviteToken}/join`);
    members.push(member);
  }
  return { owner, members, path: `/leagues/${id}`, invitePath: `/l/${inviteToken}` };
}

/** Creates a league of three in which, today, Ada clears the daily, Ben is second and Cy does not play. */
async function createLeagueWithResults(server) {
  const league = await createLeague(server, ['Ben', 'Cy']);
  for (const [player, cardsLeft] of [
    [league.owner, 0],
    [league.members[0], 20],
  ]) {
    const daily = await startDaily(server, player);
    await player.playMoves(daily.id, getMovesUntilCardsLeft(cardsLeft, daily));
    await player.postAction(daily.id, 'finish');
  }
  return league;
}

async function openLeagueSettings(server, page, { owner, path }) {
  await signInAs(server, page, owner);
  await page.goto(path);
  await getButton(page, 'League settings').click();
}

test('a league name of more than 24 characters is rejected', async ({ page }) => {
  await createPagePlayer(page, 'Ada');
  await page.goto('/leagues');
  await page.getByLabel('League name').fill('W'.repeat(25));
  await getButton(page, 'Create league').click();
  await expect(page.getByRole('alert')).toHaveText('A name has at most 24 characters.');
  await expectAccessibleLayout(page);
});

test('a guest joins a new league through its invite link', async ({ page, openDevice }) => {
  await createPagePlayer(page, 'Ada');
  await page.goto('/leagues');
  await page.getByLabel('League name').fill('W'.repeat(24));
  await getButton(page, 'Create league').click();
  await expect(getLink(page, 'Play today’s Pyramid')).toBeVisible();

  const guest = await openDevice({ colorScheme: 'dark' });
  await guest.goto(new URL(await getInviteField(page).inputValue()).pathname);
  await expect(guest.getByText('1 member, run by Ada')).toBeVisible();
  await expectAccessibleLayout(guest);
  expect(await guest.context().cookies()).toEqual([]);
  await getButton(guest, 'Join the league').click();
  await expect(guest.getByRole('heading', { name: '2 members' })).toBeVisible();
});

test('an existing player who joins is taken to the league', async ({ server, page }) => {
  const { path, invitePath } = await createLeague(server);
  await createPagePlayer(page, 'Cy');
  await page.goto(invitePath);
  await getButton(page, 'Join the league').click();
  await expect(page).toHaveURL(path);
});

test('the invite link shows a member today’s points, without links to restricted runs', async ({
  server,
  openDevice,
}) => {
  const { members, invitePath } = await createLeagueWithResults(server);
  const page = await openPageAs({ server, openDevice }, members[0], invitePath, { colorScheme: 'dark' });
  await expect(getTableRows(page).locator('td:last-child')).toHaveText(['2', '1']);
  await expect(getLink(getTableRows(page).first(), 'Ada')).toHaveAttribute('href', /^\/p\//);
  await expect(getTableRows(page).first().getByTitle('See this run')).toHaveCount(0);
  await expectAccessibleLayout(page);
});

test('past results can be browsed by month and by day', async ({ server, page }) => {
  const { owner, path } = await createLeagueWithResults(server);
  await server.skipDays(40);
  await signInAs(server, page, owner);
  await page.goto(path);
  await checkRadio(page, 'Month');
  await expect(page.getByRole('heading', { name: /^\w+ 20\d\d$/ })).toBeVisible();
  await expect(page.getByText('No results yet')).toBeVisible();
  await page.goto(`${path}?period=month&day=2000-01-01`);
  await expect(getTableRows(page).first().getByRole('cell')).toHaveText(['1', /Ada/, '1', '1', '2']);
  await checkRadio(page, 'Day');
  await expect(page.getByTitle('See this run')).toHaveCount(2);
  await getButton(page, 'Later day').click();
  await expect(page.getByText('Nobody here played.')).toBeVisible();
  await getButton(page, 'Earlier day').click();
  await expect(getTableRows(page)).toHaveCount(2);
});

test('removing a member removes their results and replaces the invite link', async ({
  server,
  openDevice,
}) => {
  const { owner, members, path, invitePath } = await createLeagueWithResults(server);
  const ownerPage = await openPageAs({ server, openDevice }, owner, path);
  await expect(getTableRows(ownerPage)).toHaveCount(2);
  await getButton(ownerPage, /^Remove/)
    .first()
    .click();
  await expect(ownerPage.getByRole('switch', { name: 'Change the link too' })).toBeChecked();
  await expectAccessibleLayout(ownerPage);
  await getButton(ownerPage, 'Remove').click();
  await expect(getTableRows(ownerPage)).toHaveCount(1);

  const memberPage = await openPageAs({ server, openDevice }, members[0], path);
  await expect(memberPage.getByText('You are not in this league')).toBeVisible();
  await memberPage.goto(invitePath);
  await expect(memberPage.getByText('This link no longer works')).toBeVisible();
});

test('when the owner leaves, the earliest member becomes the owner', async ({ server, page }) => {
  const league = await createLeague(server, ['Cy']);
  await openLeagueSettings(server, page, league);
  await getButton(page, 'Leave the league').click();
  await expect(page.getByRole('dialog')).toContainText(/Cy\S*, its longest member/);
  await getButton(page, 'Leave').click();
  await expect(page.getByText('The daily, among friends')).toBeVisible();

  await openLeagueSettings(server, page, { ...league, owner: league.members[0] });
  await expect(getButton(page, 'Delete the league')).toBeVisible();
});

test('the owner renames the league, and the name is shown as text', async ({ server, page }) => {
  await openLeagueSettings(server, page, await createLeague(server));
  await page.getByLabel('League name').fill('Cy’s <b>club');
  await getButton(page, 'Rename').click();
  await expect(page.getByRole('heading', { name: 'Cy’s <b>club' })).toBeVisible();
});

test('the owner replaces the invite link, and focus returns to the settings button', async ({
  server,
  page,
}) => {
  await openLeagueSettings(server, page, await createLeague(server));
  await getButton(page, 'Change the link').click();
  const previousLink = await getInviteField(page).inputValue();
  await getButton(page, 'Change it').click();
  await expect(getInviteField(page)).not.toHaveValue(previousLink);
  await expect(getButton(page, 'League settings')).toBeFocused();
});

test('the owner deletes the league', async ({ server, page }) => {
  await openLeagueSettings(server, page, await createLeague(server));
  await getButton(page, 'Delete the league').click();
  await getButton(page, 'Delete').click();
  await expect(page.getByText('The daily, among friends')).toBeVisible();
});
