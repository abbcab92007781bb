import { createNumberedDeck } from '../../packages/core/src/rules/index.ts';
import { expect, test } from './support/fixtures.ts';
import { startTwoPageRace } from './support/online.ts';
import { getCard, openSoloWithControls, tapMoves } from './support/table.ts';
import { startTranslator } from './support/translator.ts';

/** Waits for the app's lazily loaded `watchTranslations`, as the user's choice of a language would. */
async function translatePage(page) {
  const scriptUrl = await page.waitForFunction(
    () =>
      performance.getEntriesByType('resource').find(({ name }) => name.includes('page-translation'))?.name,
  );
  await page.evaluate((url) => import(url).then(() => new Promise(requestAnimationFrame)), scriptUrl);
  await page.evaluate(startTranslator);
}

const getTranslatedStat = (page, label) => page.locator(`dl:has(:text-is("«${label}»")) dd`);

test('in a translated solo game, the counters, the clock and the passes update', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid,passes=2', createNumberedDeck(9), Array(23).fill('draw'));
  await translatePage(page);
  await expect(page.locator('.passes')).toHaveText('«1 more pass»');
  const time = await getTranslatedStat(page, 'Time').innerText();
  await tapMoves(page, ['6s+7s', 'draw', 'reset']);
  await expect(getTranslatedStat(page, 'Left')).toHaveText('26');
  await expect(getTranslatedStat(page, 'Time')).not.toHaveText(time);
  await expect(page.locator('.passes')).toHaveText('«Last pass»');
  await expect(page.locator('[data-stock]')).toHaveText('24');
  await expect(getCard(page, 'Qh')).toHaveText(/^\s*Q/);
});

test('in a translated race, the rival’s score updates', async ({ server, openDevice }) => {
  const { ada, ben, line } = await startTwoPageRace({ server, openDevice }, { rules: 'giza' });
  await translatePage(ada);
  await expect(ada.getByRole('group', { name: 'Ben' })).toContainText('52');
  await tapMoves(ben, line.slice(0, 1));
  await expect(ada.getByRole('group', { name: 'Ben' })).toContainText(line[0].includes('+') ? '50' : '51');
  await expect(ada.getByRole('group', { name: 'Ben' })).not.toContainText('52');
});

test('in a translated form, the error note follows the input', async ({ page }) => {
  await page.goto('/deal');
  const field = page.getByRole('textbox', { name: 'The 52 cards' });
  await field.fill('Kd Kd ');
  await translatePage(page);
  await field.fill('Kd Zz ');
  await expect(field).toHaveAccessibleDescription(/^«[^«]*Zz[^«]*»$/);
  await field.fill('Kd Yy ');
  await expect(field).toHaveAccessibleDescription(/^«[^«]*Yy[^«]*»$/);
});
