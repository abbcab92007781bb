import { readFile } from 'node:fs/promises';
import { startDaily } from '../../apps/server/test/support/games.ts';
import { playRatedRace } from '../../apps/server/test/support/races.ts';
import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { openPageAs, signInAs } from './support/online.ts';
import { getButton, getLink, getStat, getTableRows } from './support/table.ts';

const getNameChip = (page) => page.getByTitle('Change your name');
const getDeviceItems = (page) => page.getByRole('list', { name: 'Devices' }).getByRole('listitem');

async function submitSecret(page, secret) {
  await page.getByLabel('Code or recovery key').fill(secret);
  await getButton(page, 'Sign in').click();
}

async function createPlayerWithDaily(server, name) {
  const player = await server.createPlayer(name);
  await player.postAction((await player.post('/api/daily/pyramid/start')).id, 'finish');
  return player;
}

async function createSignInPath(player) {
  const { code } = await player.post('/api/account/code');
  return `/sign-in#${code.replaceAll(' ', '')}`;
}

test('a sign-in code adds a second device to the account', async ({ server, openDevice }) => {
  const zoe = await server.createPlayer('Zoë');
  const laptop = await openPageAs({ server, openDevice }, zoe, '/', { colorScheme: 'dark' });
  await getNameChip(laptop).click();
  await getLink(laptop, 'Account').click();
  await expect(getDeviceItems(laptop)).toHaveCount(1);
  await expectNoViolations(laptop);
  await getButton(laptop, 'Add a device').click();
  const code = await laptop.getByTestId('sign-in-code').innerText();
  await expectNoViolations(laptop);

  const phone = await openDevice({ host: 'pyramid.test' });
  await phone.goto('/');
  await getNameChip(phone).click();
  await getLink(phone, 'Sign in').click();
  await submitSecret(phone, ` ${code.toLowerCase().replace(' ', '-')}`);
  await expect(laptop.getByRole('dialog')).toBeHidden();
  await expect(getDeviceItems(laptop)).toHaveCount(2);
  await expect(getNameChip(phone)).toContainText('Zoë');
});

test('a wrong sign-in code shows an error, and a correct one is then accepted', async ({ server, page }) => {
  const { code } = await (await server.createPlayer('Zoë')).post('/api/account/code');
  await page.goto('/sign-in');
  await submitSecret(page, 'bcd fgh jkl');
  await expect(page.getByRole('alert')).toContainText('wrong, used or expired');
  await submitSecret(page, code);
  await expect(getNameChip(page)).toContainText('Zoë');
});

test('after sign-in, the profile shows the streak, rating, replays and rivals', async ({ server, page }) => {
  const [zoe, lei] = [await server.createPlayer('Zoë'), await server.createPlayer('李雷')];
  const raceId = await playRatedRace(server, [zoe, lei]);
  const daily = await startDaily(server, zoe, 'giza');
  await zoe.playMoves(daily.id, daily.line);
  const [{ rating }] = (await zoe.get(`/api/players/${zoe.id}`)).ratings;
  await page.goto('/sign-in');
  await submitSecret(page, (await zoe.post('/api/account/code')).code);

  await getLink(page, 'Your profile').click();
  await expect(page.getByRole('heading', { name: 'Zoë' })).toBeVisible();
  await expect(getStat(page, 'Daily streak')).toHaveText('1');
  await expect(page.getByRole('img', { name: `Pyramid rating from 1500 to ${rating}` })).toBeVisible();
  await expect(getLink(page, 'Replay').last()).toHaveAttribute('href', `/g/${raceId}/replay`);
  await expectNoViolations(page);
  await getLink(page.getByRole('table'), '李雷').click();
  await expect(getTableRows(page)).toHaveText([/You\s*0\s*0\s*1/]);
});

test('one device signs out another', async ({ server, openDevice }) => {
  const zoe = await server.createPlayer('Zoë');
  const phoneClient = server.createClient();
  await phoneClient.post('/api/sign-in', { secret: (await zoe.post('/api/account/code')).code });
  const laptop = await openPageAs({ server, openDevice }, zoe, '/account');
  const phone = await openPageAs({ server, openDevice }, phoneClient, '/account');
  await expect(getDeviceItems(phone)).toHaveCount(2);
  await expect(getDeviceItems(laptop)).toHaveCount(2);

  await getButton(getDeviceItems(laptop).last(), 'Sign out').click();
  await getButton(laptop.getByRole('dialog'), 'Sign out').click();
  await expect(getDeviceItems(laptop)).toHaveCount(1);
  await getButton(phone.getByRole('dialog', { name: 'This device was signed out' }), 'Close').click();
  await expect(phone.getByText('Nobody is signed in')).toBeVisible();
});

test('a sign-in link warns before it replaces a player, whose recovery key restores them', async ({
  server,
  page,
}) => {
  const signInPath = await createSignInPath(await server.createPlayer('Alice'));
  await signInAs(server, page, await createPlayerWithDaily(server, 'Bob'));

  await page.goto(signInPath);
  await expect(page.getByRole('alert')).toContainText(/played as Bob.*out of reach for good/s);
  await expectNoViolations(page);
  await getLink(page, 'make a recovery key').click();
  await getButton(page, 'Make a recovery key').click();
  const key = await page.getByTestId('recovery-key').innerText();

  await page.goto(signInPath);
  await getButton(page, 'Replace and sign in').click();
  await expect(getNameChip(page)).toHaveText('Alice');

  await getLink(page, 'Sign in as another player').click();
  await submitSecret(page, key.toLowerCase());
  await expect(getNameChip(page)).toHaveText('Bob');
});

test('the account page rejects a name that mixes scripts', async ({ server, page }) => {
  await signInAs(server, page, await server.createPlayer());
  await page.goto('/account');
  await page.getByRole('textbox', { name: 'Name' }).fill('Аlice');
  await getButton(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('two alphabets');
});

test('Export downloads the player’s data', async ({ server, page }) => {
  await signInAs(server, page, await createPlayerWithDaily(server, 'Carol'));
  await page.goto('/account');
  const [download] = await Promise.all([page.waitForEvent('download'), getButton(page, 'Export').click()]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toMatchObject({
    player: { name: 'Carol' },
    dailies: [{ fewestLeft: 28 }],
  });
});

test('deleting the account signs the player out and removes the profile', async ({ server, page }) => {
  const player = await createPlayerWithDaily(server, 'Dan');
  await signInAs(server, page, player);
  await page.goto('/account');
  await getButton(page, 'Delete account').click();
  await getButton(page, 'Delete for good').click();
  await expect(page.getByText('Nobody is signed in')).toBeVisible();
  await page.goto(`/p/${player.id}`);
  await expect(page.getByText('There is no such profile')).toBeVisible();
});
