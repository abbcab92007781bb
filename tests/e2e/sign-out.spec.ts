import { PYRAMID_FIRST } from '../../packages/core/test/deals.ts';
import { expect, test } from './support/fixtures.ts';
import { signInAs } from './support/online.ts';
import { getButton, getLink, getTab, openSoloGame } from './support/table.ts';

test('a device whose player was deleted elsewhere says so once, and not over a solo board', async ({
  server,
  page,
}) => {
  const ada = await server.createPlayer('Ada');
  await signInAs(server, page, ada);
  await Promise.all([page.waitForResponse('**/api/solo-results/sync'), page.goto('/account')]);
  await page.goto('/favicon.svg');
  await ada.post('/api/account/delete', { playerId: ada.id });

  await openSoloGame(page, 'pyramid', PYRAMID_FIRST.deck, PYRAMID_FIRST.moves.slice(0, 1));
  await page.waitForFunction(() => localStorage.getItem('pyramid.results-sync').includes('signedOutId'));
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto('/account');
  await getButton(page.getByRole('dialog', { name: 'Your player no longer exists' }), 'Close').click();
  await page.reload();
  await expect(page.getByText('Nobody is signed in')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('one Back leaves the page to which a lesson, a sign-in or leaving a league returned', async ({
  server,
  page,
}) => {
  await page.goto('/');
  await getTab(page, 'Daily').click();
  await getButton(page, 'Start today’s deal').click();
  await getButton(page, 'Skip').click();
  await expect(getButton(page, 'Start today’s deal')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('/');

  const { code } = await (await server.createPlayer('Ada')).post('/api/account/code');
  await page.goto('/account');
  await getLink(page.getByRole('main'), 'Sign in').click();
  await page.getByLabel('Code or recovery key').fill(code);
  await getButton(page, 'Sign in').click();
  await expect(getButton(page, 'Add a device')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('/');

  await page.request.post('/api/leagues', { data: { name: 'Club' } });
  await page.goto('/leagues');
  await getLink(page, 'Club').click();
  await getButton(page, 'League settings').click();
  await getButton(page, /^(Leave|Delete) the league/)
    .first()
    .click();
  await getButton(page.getByRole('dialog').last(), /^(Leave|Delete)/).click();
  await expect(page).toHaveURL('/leagues');
  await page.goBack();
  await expect(page).toHaveURL('/');
});
