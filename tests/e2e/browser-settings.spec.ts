import { createNumberedDeck } from '../../packages/core/src/rules/index.ts';
import { expect, test } from './support/fixtures.ts';
import { capturePixels, enableAutoDarkMode } from './support/pixels.ts';
import { getButton, getCard, openSettings, openSoloWithControls, tapCard } from './support/table.ts';

const deck = createNumberedDeck(9);

test('a browser that is too old shows only a plain message', async ({ page }) => {
  const message = page.getByText('This browser is too old');
  await openSoloWithControls(page, 'pyramid', deck);
  await expect(message).not.toBeAttached();

  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.reload();
  await expect(message).toBeVisible();
  await expect(page.getByRole('main')).not.toBeAttached();

  // A still older browser cannot parse the script, and has no container queries.
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.reload();
  await expect(message).toBeHidden();
  await page.route('**/assets/*.css', async (route) => {
    const css = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/css', body: css.replaceAll('container-type', 'unknown') });
  });
  await page.reload();
  await expect(message).toBeVisible();
});

test('without showPopover, a toast is in view, also over a dialog', async ({ page }) => {
  await page.addInitScript(() => {
    delete HTMLElement.prototype.showPopover;
    // Such a browser does not hide an element with the `popover` attribute either.
    new MutationObserver(() => document.querySelector('[popover]')?.removeAttribute('popover')).observe(
      document,
      {
        childList: true,
        subtree: true,
      },
    );
  });
  await openSoloWithControls(page, 'pyramid', deck);
  await tapCard(page, deck[0], { force: true });
  await expect(page.getByText('is covered.')).toBeInViewport({ ratio: 1 });
  await getButton(page, 'Menu').click();
  await page.getByRole('dialog').waitFor();
  await getCard(page, deck[1]).dispatchEvent('click');
  await expect(page.getByRole('dialog').getByText('is covered.')).toBeInViewport({ ratio: 1 });
});

test('with forced colours, the chosen game, time limit, seat count and table order are marked', async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const getAppearance = (locator) =>
    locator.evaluate((element) => {
      const { backgroundColor, outlineStyle } = getComputedStyle(element.closest('label, button'));
      // A transparent background shows the same canvas colour as an opaque one that is forced.
      return [backgroundColor.match(/\d+/g).slice(0, 3).join(), outlineStyle].join();
    });
  async function expectMarkedChoices(minGroupCount) {
    const groups = page.getByRole('group').filter({ has: page.getByRole('radio', { checked: true }) });
    await expect(groups.nth(minGroupCount - 1)).toBeVisible();
    for (const group of await groups.all())
      expect(await getAppearance(group.getByRole('radio', { checked: true }).first())).not.toBe(
        await getAppearance(group.getByRole('radio', { checked: false }).first()),
      );
  }
  await page.goto('/daily');
  await expectMarkedChoices(2);
  await page.goto('/race');
  await expectMarkedChoices(3);
  await getButton(page, 'More games').click();
  expect(await getAppearance(page.locator('[aria-pressed="true"]').first())).not.toBe(
    await getAppearance(page.locator('[aria-pressed="false"]').first()),
  );
});

// Under a light system theme, as in some web views, a page cannot opt out of automatic dark mode.
for (const colorScheme of ['light', 'dark']) {
  test(`black ranks of the light theme are legible in automatic dark mode on a ${colorScheme} system`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await openSoloWithControls(page, 'pyramid', deck);
    await openSettings(page);
    await page.getByRole('radio', { name: 'Light' }).check();
    await getButton(page, 'Close').click();
    await enableAutoDarkMode(page);
    // The 3 of clubs is covered, and the 4 of clubs is available.
    for (const card of ['3c', '4c']) {
      const { data, width } = await capturePixels(getCard(page, card));
      const rankStrip = data.slice(0, 4 * width * Math.round(0.45 * width));
      const greenValues = rankStrip.filter((_, index) => index % 4 === 1).sort();
      const [ink, paper] = [0.05, 0.6].map(
        (quantile) => greenValues[Math.round(quantile * greenValues.length)],
      );
      expect(paper - ink).toBeGreaterThan(140);
    }
  });
}

test('D, U and Ctrl+Z work with a Russian keyboard layout', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid', deck);
  const devtools = await page.context().newCDPSession(page);
  const CTRL_MODIFIER = 2;
  for (const [keystroke, expectedCount] of [
    [{ key: 'в', code: 'KeyD' }, '23'],
    [{ key: 'в', code: 'KeyD' }, '22'],
    [{ key: 'г', code: 'KeyU' }, '23'],
    [{ key: 'я', code: 'KeyZ', modifiers: CTRL_MODIFIER }, '24'],
  ]) {
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', ...keystroke });
    await expect(page.locator('[data-stock]')).toHaveText(expectedCount);
  }
});
