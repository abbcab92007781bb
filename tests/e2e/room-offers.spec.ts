import { createFriends, createPrivateLobby, invitePlayer } from '../../apps/server/test/support/friends.ts';
import { playRace } from '../../apps/server/test/support/races.ts';
import { expect, test } from './support/fixtures.ts';
import { signInAs } from './support/online.ts';
import { getButton, getLink, getResult } from './support/table.ts';

test('a typed code leads to the room between rounds', async ({ server, page }) => {
  const [ada, ben] = await createFriends(server);
  const { race } = await ada.getGame(await playRace(server, [ada, ben]));
  await (await signInAs(server, page, ben)).goto('/race');
  await page.getByLabel('Have a code?').fill(race.code);
  await getButton(page, 'Find race').click();
  await expect(getButton(page, 'Play the next round')).toBeVisible();
});

test('a result does not offer the next round of a blocked host', async ({ server, page }) => {
  const [ada, ben] = await createFriends(server);
  const id = await playRace(server, [ada, ben]);
  await ben.post(`/api/players/${ada.id}/block`);
  await (await signInAs(server, page, ben)).goto(`/g/${id}`);
  await expect(getLink(page, 'Room')).toBeVisible();
  const blockListResponse = page.waitForResponse('**/api/friends');
  await ada.postAction(id, 'rematch');
  await blockListResponse;
  await expect(getResult(page)).not.toContainText('Stay here');
  await expect(getButton(page, 'Rematch')).toBeVisible();
});

test('Race does not make a friend ready under an unseen head start', async ({ server, page }) => {
  const [ada, ben] = await createFriends(server);
  const { id } = await createPrivateLobby(ada, { deal: 'winnable' });
  await ada.postAction(id, 'settings', { headStarts: [{ playerId: ada.id, headStartS: 300 }] });
  await invitePlayer(ada, id, ben);
  await ben.post('/api/notifications/read');
  await (await signInAs(server, page, ben)).goto('/friends');
  await getButton(page, /^Race/).click();
  await page.waitForURL(`**/g/${id}`);
  expect((await ada.getGame(id)).runs[1]).toMatchObject({ name: 'Ben', ready: false });
});
