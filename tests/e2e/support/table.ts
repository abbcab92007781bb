import { getMoveCards, formatDeck } from '../../../packages/core/src/rules/index.ts';

/** Shorter than the socket's heartbeat timeout, so that the jump does not disconnect it. */
const PAUSE_OFFSET_MS = 7000;

export const getButton = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });
export const getLink = (scope, name) => scope.getByRole('link', { name });
export const getTab = (page, name) => getLink(page.getByRole('navigation', { name: 'Main' }), name).last();
export const getCard = (scope, name) => scope.locator(`[data-card="${name}"]`);
export const getResult = (page) => page.getByRole('region', { name: 'Result' });

/** The value of the statistic `label`, such as "Left" or "Moves". */
export const getStat = (scope, label) => scope.locator(`dl:has(dt:text-is("${label}")) dd`).first();

export const getTableRows = (page) => page.locator('tbody tr');
export const checkRadio = (page, name) => page.getByRole('radio', { name }).check();

export const getVisibleCards = (scope) =>
  scope.locator('[data-card]').evaluateAll((cards) => cards.map((element) => element.dataset.card).sort());

/** Clicks the card's top edge, which is visible even if it is covered. `force` permits a disabled card. */
export const tapCard = (page, name, options = {}) =>
  getCard(page, name).click({ position: { x: 20, y: 8 }, ...options });

/** Plays `moves` through the UI. */
export async function tapMoves(page, moves) {
  for (const move of moves) {
    if (move === 'undo') await getButton(page, 'Undo').last().click();
    else if (move === 'draw' || move === 'reset') await page.locator('[data-stock]').click();
    else for (const name of getMoveCards(move)) await tapCard(page, name);
  }
}

/** Opens the settings dialog. A solo game reaches it through the menu. */
export async function openSettings(page) {
  await getButton(page, /^(Menu|Settings)$/).click();
  if (page.url().includes('/play/')) await getButton(page, 'Settings').click();
}

export async function toggleSetting(page, name) {
  await openSettings(page);
  await page.getByRole('switch', { name }).click();
  await getButton(page, 'Close').click();
}

/** Stores a saved game with `deck` and `moves` in localStorage, then opens it. */
export async function openSoloGame(page, rules, deck, moves = []) {
  const save = {
    version: 1,
    rules,
    dealNumber: null,
    deck: formatDeck(deck),
    log: moves.map((move) => [move, 0]),
    elapsedMs: 0,
  };
  await page.goto('/favicon.svg');
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`pyramid.solo.${rules}`, JSON.stringify(save)],
  );
  await page.goto(`/play/${rules}`);
}

/** Emulates a visibility change, because headless Chromium reports every page as visible. */
export const setPageHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);

/** Waits for the lazily loaded drag, keyboard, announcement and hint modules. */
export async function waitForControls(page) {
  await page.getByText(/^Free: /).waitFor({ state: 'attached' });
  if (page.url().includes('/play/'))
    await getButton(page, 'Hint').and(page.locator('[aria-disabled="false"]')).waitFor();
}

export async function openSoloWithControls(page, rules, deck, moves = []) {
  await openSoloGame(page, rules, deck, moves);
  await waitForControls(page);
}

/** Stops the page's timers. Requires `page.clock.install`, and advances the clock, as `pauseAt` must. */
export async function pausePageClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + PAUSE_OFFSET_MS);
}

export async function getCenter(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
