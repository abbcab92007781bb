import { MINUTE } from '../../apps/server/test/support/server.ts';
import { createNumberedDeck } from '../../packages/core/src/rules/index.ts';
import { createDeckWith, PYRAMID_FIRST } from '../../packages/core/test/deals.ts';
import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { startDailyInPage } from './support/online.ts';
import {
  getButton,
  getCard,
  getCenter,
  getResult,
  getStat,
  openSettings,
  openSoloWithControls,
  setPageHidden,
  tapCard,
  tapMoves,
  toggleSetting,
} from './support/table.ts';

const deck = createDeckWith({ 15: '5h', 21: '6s', 22: '7h', 23: 'Kd' });

/** Returns the WCAG contrast ratio of each card's rank against its background, including dimming. */
const measureCardContrast = (page) =>
  page.locator('[data-card] svg:has(text, g)').evaluateAll((faces) => {
    const canvasContext = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    const computeLuminance = (cssColor) => {
      Object.assign(canvasContext, { fillStyle: cssColor }).fillRect(0, 0, 1, 1);
      const [r, g, b] = [...canvasContext.getImageData(0, 0, 1, 1).data].map((v) =>
        v <= 10 ? v / 3294.6 : ((v / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    };
    return faces.map((face) => {
      const { color } = getComputedStyle(face);
      const backgroundLuminance = computeLuminance(getComputedStyle(face.querySelector('.sheet')).fill);
      return {
        color,
        backgroundLuminance,
        contrast: (backgroundLuminance + 0.05) / (computeLuminance(color) + 0.05),
      };
    });
  });

for (const theme of ['Light', 'Dark']) {
  test(`the ${theme.toLowerCase()} table meets WCAG 2.2 AA, in two colours and in four`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: theme === 'Dark' ? 'light' : 'dark' });
    await openSoloWithControls(page, 'pyramid,passes=3', PYRAMID_FIRST.deck);
    await openSettings(page);
    await page.getByRole('radio', { name: theme }).check();
    await page.getByRole('switch', { name: /card values/ }).setChecked(theme === 'Dark');
    await expectNoViolations(page);
    await page.reload();
    await expect(page.locator('html')).toHaveCSS('color-scheme', theme === 'Dark' ? 'dark' : 'light only');
    await expect(getButton(page, 'Skip')).toBeVisible();
    await expectNoViolations(page);

    await openSoloWithControls(page, 'giza', createNumberedDeck(1));
    for (const colorCount of [2, 4]) {
      if (colorCount === 4) await toggleSetting(page, /Four-colour/);
      const measurements = await measureCardContrast(page);
      expect(new Set(measurements.map(({ color }) => color)).size).toBe(colorCount);
      expect(Math.min(...measurements.map(({ contrast }) => contrast))).toBeGreaterThanOrEqual(4.5);
    }
  });
}

test('the help gives rules, strategy and keys, and the result is accessible', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid', PYRAMID_FIRST.deck, PYRAMID_FIRST.moves.slice(0, -1));
  await page.keyboard.press('?');
  await page.getByRole('radio', { name: 'Strategy' }).check();
  await expect(page.getByRole('heading', { name: 'Count to four' })).toBeVisible();
  await page.getByRole('radio', { name: 'Keys' }).check();
  await expect(page.getByText('Draw, or turn the waste over')).toBeVisible();
  await expectNoViolations(page);
  await page.keyboard.press('k');
  await getButton(page, 'Close').click();
  await expect(getStat(page, 'Left')).toHaveText('1');
  await page.keyboard.press('k');
  await expect(getResult(page)).toBeVisible();
  await expectNoViolations(page);
});

test('all 52 ranks of Giza are visible without scrolling, in portrait and landscape', async ({ page }) => {
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await openSoloWithControls(page, 'giza', createNumberedDeck(1));
    const readableCount = await page.locator('[data-card]').evaluateAll(
      (cards) =>
        cards.filter((element) => {
          const { x, y, width: size } = element.getBoundingClientRect();
          const rankCorners = [0.08, 0.55].flatMap((dx) =>
            [0.08, 0.42].map((dy) => [x + dx * size, y + dy * size]),
          );
          return rankCorners.every((point) => element.contains(document.elementFromPoint(...point)));
        }).length,
    );
    expect(readableCount).toBe(52);
  }
});

test('in greyscale, the covered, free, selected and hinted states are distinguishable', async ({ page }) => {
  const samples = [];
  async function captureGreyscale() {
    const { x, y, width } = await getCard(page, '6c').boundingBox();
    const screenshot = await page.screenshot({
      clip: { x: x - 4, y: y - 4, width: width + 8, height: width / 2 },
    });
    samples.push(
      await page.evaluate(
        async (bytes) => {
          const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const canvasContext = new OffscreenCanvas(image.width, image.height).getContext('2d');
          Object.assign(canvasContext, { filter: 'grayscale(1)' }).drawImage(image, 0, 0);
          return [...canvasContext.getImageData(0, 0, image.width, image.height).data].filter(
            (_, pixelIndex) => pixelIndex % 4 === 0,
          );
        },
        [...screenshot],
      ),
    );
  }
  await openSoloWithControls(page, 'pyramid', PYRAMID_FIRST.deck, PYRAMID_FIRST.moves.slice(0, -4));
  await captureGreyscale();
  await tapMoves(page, PYRAMID_FIRST.moves.slice(-4, -2));
  await captureGreyscale();
  await tapCard(page, '6c');
  await captureGreyscale();
  await page.keyboard.press('Escape');
  await getButton(page, 'Hint').click();
  await expect(getCard(page, '6c')).toHaveAccessibleName(/hinted$/);
  await captureGreyscale();

  const computeDifferenceRatio = (a, b) =>
    a.filter((grey, pixelIndex) => Math.abs(grey - b[pixelIndex]) > 25).length / a.length;
  const ratios = samples.flatMap((a, index) =>
    samples.slice(index + 1).map((b) => computeDifferenceRatio(a, b)),
  );
  expect(Math.min(...ratios)).toBeGreaterThan(0.15);
});

test('cards have accessible names, and moves and free cards are announced', async ({ page }) => {
  await openSoloWithControls(page, 'pyramid', deck);
  await expect(getCard(page, '5h')).toHaveAccessibleName(
    '5 of hearts, row 6, card 1, covered by 6 of spades and 7 of hearts',
  );
  await getCard(page, '6s').focus();
  for (const key of ['Enter', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  const liveRegion = page.locator('[aria-live]');
  await expect(liveRegion).toHaveText(
    'Removed 6 of spades and 7 of hearts. Now free: 5 of hearts, row 6, card 1. 26 cards left',
  );
  await expect(getCard(page, 'Kd')).toBeFocused();
  await page.keyboard.press('f');
  await expect(liveRegion).toHaveText(/^Free: 5 of hearts, king of diamonds, /);
});

test('the left-handed table has the stock and Undo on the left', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openSoloWithControls(page, 'pyramid', deck);
  await toggleSetting(page, /Left-handed/);
  const pyramidEdge = await getCenter(getCard(page, '6s'));
  for (const control of [page.locator('[data-stock]'), getButton(page, 'Undo')]) {
    expect((await getCenter(control)).x).toBeLessThan(pyramidEdge.x);
  }
});

test('a ranked clock keeps running while the page is hidden', async ({ server, page }) => {
  server.clock.pause();
  await startDailyInPage(server, page);
  await setPageHidden(page, true);
  await server.advanceClock(10 * MINUTE);
  await setPageHidden(page, false);
  await expect(getStat(page, 'Time')).toHaveText(/^10:\d\d$/);
});

test('a solo clock stops while the page is hidden', async ({ page }) => {
  await page.clock.install();
  await openSoloWithControls(page, 'pyramid', deck);
  await setPageHidden(page, true);
  await page.clock.fastForward(10 * MINUTE);
  await setPageHidden(page, false);
  await page.clock.fastForward(MINUTE);
  await expect(getStat(page, 'Time')).toHaveText(/^1:\d\d$/);
});

test('one setting hides both the solo and the ranked clock', async ({ server, page }) => {
  await openSoloWithControls(page, 'pyramid', deck);
  await toggleSetting(page, /Show the clock/);
  await expect(getStat(page, 'Time')).toBeHidden();
  await startDailyInPage(server, page);
  await expect(getStat(page, 'Left')).toHaveText('28');
  await expect(getStat(page, 'Time')).toBeHidden();
});

test('the tutorial has three steps on the current deal, and runs once', async ({ page }) => {
  await openSoloWithControls(
    page,
    'pyramid',
    createDeckWith({ 21: '6s', 22: '7h', 23: 'Kd', 24: '2c', 25: '2d', 26: '2h', 27: '2s' }),
  );
  const initialBox = await getCard(page, '2s').boundingBox();
  await expect(getCard(page, '7h')).toHaveAccessibleName(/try this$/);
  for (const [title, move] of [
    ['Pair cards that make 13', '6s+7h'],
    ['A king is 13', 'Kd'],
    ['Draw one', 'draw'],
  ]) {
    await expect(page.getByText(title)).toBeVisible();
    await tapMoves(page, [move]);
    expect(await getCard(page, '2s').boundingBox()).toEqual(initialBox);
  }
  await expect(page.getByText('Clear the pyramid to win')).toBeVisible();
  await openSoloWithControls(page, 'giza', deck);
  await expect(getButton(page, 'Skip')).toBeHidden();
});

test('skipping the tutorial is permanent', async ({ page }) => {
  await openSoloWithControls(page, 'giza', deck);
  await getButton(page, 'Skip').click();
  await openSoloWithControls(page, 'pyramid', deck);
  await expect(getCard(page, '7h')).toHaveAccessibleName('7 of hearts, row 7, card 2');
});
