import { expect, test } from './support/fixtures.ts';
import { createEveryPage, openLoadedPage } from './support/pages.ts';
import { getButton } from './support/table.ts';

/** Runs in the page. Describes each text or control that is outside the screen, and each overlap in the header. */
function listLayoutFaults() {
  const getTextBox = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const describeElement = (element) =>
    `<${element.localName}> ${element.ariaLabel ?? element.textContent.trim()}`;
  const hasOwnText = (element) =>
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
  /** An element that scrolls or truncates its content keeps that content within the screen. */
  const isClipped = (element) =>
    element.parentElement !== null &&
    (/auto|hidden/.test(getComputedStyle(element).overflowX) || isClipped(element.parentElement));

  const faults = [];
  const extraWidth = document.documentElement.scrollWidth - innerWidth;
  if (extraWidth > 0) faults.push(`The page is ${extraWidth} px too wide`);
  for (const element of document.body.querySelectorAll('*')) {
    if (!element.checkVisibility() || isClipped(element)) continue;
    const isControl = element.matches('a, button, input');
    if (!isControl && !hasOwnText(element)) continue;
    const { left, right } = isControl ? element.getBoundingClientRect() : getTextBox(element);
    if (left < -1 || right > innerWidth + 1) faults.push(`${describeElement(element)} is outside the screen`);
  }
  for (const title of document.querySelectorAll('header h1')) {
    const titleBox = getTextBox(title);
    for (const counter of title.closest('header').querySelectorAll('dl')) {
      const { left, right, top, bottom } = counter.getBoundingClientRect();
      if (titleBox.right > left && titleBox.left < right && titleBox.bottom > top && titleBox.top < bottom)
        faults.push(`${describeElement(title)} covers ${describeElement(counter)}`);
    }
  }
  return faults;
}

/** Runs in the page. Returns each text that a translator may change although it has a name or a card's rank. */
function listTranslatableNames(names) {
  return [...document.body.querySelectorAll('*')]
    .filter((element) => !element.closest('[translate="no"], .visually-hidden'))
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text)
    .filter(
      (node) => names.some((name) => node.data.includes(name)) || node.parentElement.matches('.sheet ~ text'),
    )
    .map((node) => node.data);
}

const [PLAYER_NAME, RIVAL_NAME] = ['Magnificent Crocodile', 'Industrious Hippopotamus'];

/** The buttons that open a dialog, by the name of their page. */
const DIALOG_BUTTONS = {
  solo: ['Menu'],
  race: ['Help', 'Settings', 'React', 'Finish'],
  dailyResult: ['Challenge a friend'],
  '/race': ['More games', 'Play a bot'],
  '/account': ['Add a device'],
};

// Both checks share one visit to each page, which takes most of the time.
test('every page fits 360 px with a 24 px default font, and excludes names and cards from translation', async ({
  server,
  page,
}) => {
  const paths = await createEveryPage(server, page, PLAYER_NAME, RIVAL_NAME);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  for (const [pageName, path] of Object.entries(paths)) {
    await openLoadedPage(page, path);
    await expect(page.locator('html')).toHaveCSS('font-size', '24px');
    expect.soft(await page.evaluate(listLayoutFaults), pageName).toEqual([]);
    expect
      .soft(await page.evaluate(listTranslatableNames, [PLAYER_NAME, RIVAL_NAME, 'Chess club']), pageName)
      .toEqual([]);
    if (pageName === 'race')
      await expect(page.getByRole('group', { name: RIVAL_NAME })).toBeInViewport({ ratio: 1 });
    for (const buttonName of DIALOG_BUTTONS[pageName] ?? []) {
      await getButton(page, buttonName).click();
      const dialog = page.getByRole('dialog');
      await expect(dialog).toBeVisible();
      await expect(dialog.locator('.notice.loading')).toHaveCount(0);
      expect
        .soft(await dialog.evaluate((element) => element.scrollWidth - element.clientWidth), buttonName)
        .toBe(0);
      await page.keyboard.press('Escape');
    }
  }
});
