import jsQR from 'jsqr';
import { startDaily } from '../../apps/server/test/support/games.ts';
import { expect, test } from './support/fixtures.ts';
import { openPageAs } from './support/online.ts';
import { capturePixels } from './support/pixels.ts';
import { getButton } from './support/table.ts';

const COLOR_MODES = [
  { colorScheme: 'light', forcedColors: 'none' },
  { colorScheme: 'dark', forcedColors: 'none' },
  { colorScheme: 'dark', forcedColors: 'active' },
];

/** Decodes the page's QR code from a screenshot in each colour mode, and returns the one URL that all give. */
async function scanQrCode(page) {
  const texts = [];
  for (const colorMode of COLOR_MODES) {
    await page.emulateMedia(colorMode);
    const { data, width, height } = await capturePixels(page.getByRole('img', { name: /^QR code/ }));
    texts.push(jsQR(data, width, height, { inversionAttempts: 'dontInvert' })?.data);
  }
  expect(texts).toEqual(COLOR_MODES.map(() => texts[0]));
  return new URL(texts[0]);
}

/** Installs a `navigator.share` that records its argument, and rejects with `window.shareErrorName` if set. */
const installShareSheet = (page) =>
  page.evaluate(() => {
    window.sharedContents = [];
    navigator.share = async (content) => {
      if (!navigator.userActivation.isActive) throw new DOMException('No gesture', 'NotAllowedError');
      if (window.shareErrorName) throw new DOMException('Rejected', window.shareErrorName);
      window.sharedContents.push(content);
    };
  });

/** Creates Ada, with a race lobby, a league, and a cleared daily with its challenge. */
async function createLinks(server) {
  const ada = await server.createPlayer('Ada');
  const daily = await startDaily(server, ada, 'giza');
  await ada.playMoves(daily.id, daily.line);
  const challenge = await ada.postAction(daily.id, 'challenge');
  const league = await ada.post('/api/leagues', { name: 'Chess club' });
  const race = await ada.post('/api/races', { rules: 'pyramid' });
  return { ada, daily, challenge, league, race };
}

test('the QR codes of an invite, a personal link, a league and a challenge decode to their links', async ({
  server,
  openDevice,
}) => {
  const { ada, daily, challenge, league, race } = await createLinks(server);
  const page = await openPageAs({ server, openDevice }, ada, `/g/${race.id}`, { deviceScaleFactor: 2 });
  expect((await scanQrCode(page)).pathname).toBe(`/r/${race.race.roomId}`);
  await page.goto('/friends');
  expect((await scanQrCode(page)).pathname).toBe(`/f/${(await ada.post('/api/me/friend-link')).token}`);
  await page.goto(`/leagues/${league.id}`);
  expect((await scanQrCode(page)).pathname).toBe(`/l/${league.inviteToken}`);
  await page.goto(`/g/${daily.id}`);
  await getButton(page, 'Challenge a friend').click();
  expect((await scanQrCode(page)).pathname).toBe(`/c/${challenge.id}`);
});

test('the QR code of "Add a device" opens the sign-in of its account', async ({
  server,
  openDevice,
  page,
}) => {
  const ada = await server.createPlayer('Ada');
  const laptop = await openPageAs({ server, openDevice }, ada, '/account', { deviceScaleFactor: 2 });
  await getButton(laptop, 'Add a device').click();
  const { pathname, hash } = await scanQrCode(laptop);
  await page.goto(pathname + hash);
  await expect(page.getByRole('main')).toContainText('Ada');
});

test('Share passes a daily result to the share sheet, and copies it if the sheet is denied', async ({
  server,
  openDevice,
}) => {
  const { ada, daily } = await createLinks(server);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await openPageAs({ server, openDevice }, ada, `/g/${daily.id}`, { permissions });
  await installShareSheet(page);
  await getButton(page, 'Share').click();
  const getSharedContents = () => page.evaluate(() => window.sharedContents);
  await expect.poll(getSharedContents).toEqual([{ text: expect.stringContaining('/daily?variant=giza') }]);

  await page.evaluate(() => (window.shareErrorName = 'NotAllowedError'));
  await getButton(page, 'Share').click();
  await expect(page.getByText('Your result is copied')).toBeVisible();
  expect([{ text: await page.evaluate(() => navigator.clipboard.readText()) }]).toEqual(
    await getSharedContents(),
  );
});

test('a link with the end of a chat sentence opens its page, also from the service worker', async ({
  server,
  openDevice,
}) => {
  const { challenge, league, race } = await createLinks(server);
  const page = await openDevice({ serviceWorkers: 'allow' });
  async function expectLinkOpens(path, suffix, expectedText) {
    await page.goto(path + suffix);
    await expect(page.getByRole('main')).toContainText(expectedText);
    await expect(page).toHaveURL(path);
  }
  await expectLinkOpens(`/g/${race.id}`, '.See', 'Ada');
  await expectLinkOpens(`/c/${challenge.id}`, ').', 'Ada');
  await expectLinkOpens(`/l/${league.inviteToken}`, '%20', 'Chess club');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expectLinkOpens(`/l/${league.inviteToken}`, '.See', 'Chess club');
  await expectLinkOpens('/play/giza', ',', 'Giza');
});
