import { PYRAMID_FIRST } from '../../packages/core/test/deals.ts';
import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { createPagePlayer, startTwoPageRace } from './support/online.ts';
import {
  getButton,
  getStat,
  openSoloWithControls,
  setPageHidden,
  tapMoves,
  toggleSetting,
} from './support/table.ts';

/** Starts recording vibrations and tones. Returns a function that reads the record. */
async function recordFeedback(page) {
  await page.evaluate(() => {
    const feedback = (window.feedback = { vibrations: [], toneCount: 0 });
    navigator.vibrate = (pattern) => feedback.vibrations.push(pattern.join(' '));
    OscillatorNode.prototype.stop = OscillatorNode.prototype.start = () => (feedback.toneCount += 0.5);
  });
  // The app emits feedback in a separate task, which runs before this timeout.
  return () => page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve(window.feedback))));
}

test('a pair plays a sound and vibrates, unless the settings are off', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid', PYRAMID_FIRST.deck);
  const getFeedback = await recordFeedback(page);
  await tapMoves(page, PYRAMID_FIRST.moves.slice(0, 1));
  expect(await getFeedback()).toEqual({ vibrations: ['5', '12'], toneCount: 2 });

  for (const name of ['Sounds', 'Vibration']) await toggleSetting(page, name);
  await tapMoves(page, PYRAMID_FIRST.moves.slice(1, 2));
  await expect(getStat(page, 'Left')).toHaveText('24');
  expect(await getFeedback()).toEqual({ vibrations: ['5', '12'], toneCount: 2 });
});

test('a lead change vibrates and is announced, and the last seconds vibrate and show the clock', async ({
  server,
  openDevice,
}) => {
  const { ada, ben, id } = await startTwoPageRace(
    { server, openDevice },
    { deck: PYRAMID_FIRST.deck.join(' ') },
  );
  const getFeedback = await recordFeedback(ada);
  const getVibrations = async () => (await getFeedback()).vibrations;
  await tapMoves(ada, PYRAMID_FIRST.moves.slice(0, 1));
  await expect.poll(getVibrations).toContain('20 50 40');
  await tapMoves(ben, PYRAMID_FIRST.moves.slice(0, 3));
  await expect.poll(getVibrations).toContain('70');
  await expect(ada.getByRole('group', { name: 'Ben' }).getByLabel('In the lead')).toBeVisible();
  await expect(ada.locator('[aria-live]:not(:empty)')).toHaveText([
    /^Removed .* 26 cards left$/,
    /^.Ben. leads$/,
  ]);
  await expectNoViolations(ada);

  await toggleSetting(ada, /Show the clock/);
  await expect(getStat(ada, 'Time left')).toBeHidden();
  const { endsAt, now } = await (await ada.request.get(`/api/games/${id}`)).json();
  await server.advanceClock(endsAt - now - 10_000);
  // A visibility event makes the page resynchronize with the server clock.
  await setPageHidden(ada, false);
  await expect(getStat(ada, 'Time left')).toHaveText(/^0:(10|0\d)$/);
  await expect.poll(getVibrations).toContain('10');
});

test('a hidden lobby page shows an arriving player in its title', async ({ page, openDevice }) => {
  await createPagePlayer(page, 'Ada');
  const { id } = await (await page.request.post('/api/races', { data: { rules: 'giza' } })).json();
  await page.goto(`/g/${id}`);
  await expect(getButton(page, 'I’m ready')).toBeVisible();
  await setPageHidden(page, true);
  await (await createPagePlayer(await openDevice(), 'Ben')).request.post(`/api/games/${id}/join`);
  await expect(page).toHaveTitle('\u2068Ben\u2069 has arrived · Race · Pyramid Race');
  await setPageHidden(page, false);
  await expect(page).toHaveTitle('Race · Pyramid Race');
});
