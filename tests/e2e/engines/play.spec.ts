import { By, until } from 'selenium-webdriver';
import { loadDeal } from '../../../apps/server/test/support/games.ts';
import { getMoveCards, isRemoval } from '../../../packages/core/src/rules/index.ts';
import { PYRAMID_FIRST } from '../../../packages/core/test/deals.ts';
import { test as baseTest, expect } from '../support/fixtures.ts';
import { startLoginProxy, stopProxy } from '../support/login-proxy.ts';
import { ENGINES } from './drivers.ts';

const ELEMENT_TIMEOUT_MS = 20_000;
const SMALL_WINDOW = { width: 500, height: 800 };
const DESKTOP_WINDOW = { width: 1280, height: 880 };

const findElement = (driver, locator) => driver.wait(until.elementLocated(locator), ELEMENT_TIMEOUT_MS);
const getCardSelector = (card) => `[data-card="${card}"]`;
const findText = (driver, text, tag = '*') =>
  findElement(driver, By.xpath(`//${tag}[text()[contains(., "${text}")]]`));
const clickButton = async (driver, text) => (await findText(driver, text, 'button')).click();
const getResultText = async (driver) =>
  (await findElement(driver, By.css('[aria-label="Result"]'))).getAttribute('textContent');

/**
 * Runs in the page. Waits until the element is at rest and receives taps, and returns a point in its top
 * strip, which no other card covers.
 */
async function waitForTapPoint(selector) {
  for (;;) {
    const element = document.querySelector(selector);
    if (element?.getAnimations().length === 0) {
      const { x, y, width } = element.getBoundingClientRect();
      const point = { x: Math.round(x + width / 2), y: Math.round(y + width / 4) };
      if (element.contains(document.elementFromPoint(point.x, point.y))) return point;
    }
    await new Promise(requestAnimationFrame);
  }
}

async function tapElement(driver, selector) {
  const point = await driver.executeScript(waitForTapPoint, selector);
  await driver
    .actions({ async: true })
    .move({ ...point, duration: 0 })
    .press()
    .release()
    .perform();
}

async function tapMoves(driver, moves) {
  for (const move of moves) {
    if (!isRemoval(move)) await tapElement(driver, '[data-stock]');
    else for (const card of getMoveCards(move)) await tapElement(driver, getCardSelector(card));
  }
}

/** Runs in the page. Returns the darkest red value within 2 px of the left edge of `element`, and its paper's. */
async function measureLeftEdge(selector, screenshot) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${screenshot}` });
  await image.decode();
  const canvasContext = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  }).getContext('2d');
  canvasContext.drawImage(image, 0, 0);
  const { x, y, width } = document.querySelector(selector).getBoundingClientRect();
  const getRed = (offsetPx) =>
    canvasContext.getImageData(Math.round(x) + offsetPx, y + width / 4, 1, 1).data[0];
  return { edge: Math.min(...[-2, -1, 0].map(getRed)), paper: getRed(2) };
}

async function loadCurrentDeal(server, driver, rules) {
  await driver.wait(until.urlContains('/g/'), ELEMENT_TIMEOUT_MS);
  return loadDeal(server, { id: (await driver.getCurrentUrl()).split('/').at(-1), rules });
}

for (const [engineName, startEngine] of Object.entries(ENGINES)) {
  const test = baseTest.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
    driver: async ({}, use) => {
      const { driver, service } = await startEngine();
      await driver.manage().window().setRect(SMALL_WINDOW);
      await use(driver);
      await driver.quit();
      await service.kill();
    },
  });

  test.describe(engineName, () => {
    test('the cards form a pyramid and have edges, a toast appears, and a solo game is won', async ({
      server,
      driver,
    }) => {
      const { deck, moves } = PYRAMID_FIRST;
      await driver.manage().window().setRect(DESKTOP_WINDOW);
      await driver.get(`${server.url}/play/pyramid#deck=${deck.join('')}`);
      await driver.executeScript(waitForTapPoint, getCardSelector(deck[27]));
      const rowLengths = await driver.executeScript(() => {
        const rows = new Map();
        for (const card of document.querySelectorAll('[data-card]')) {
          const { x, y } = card.getBoundingClientRect();
          rows.set(y, (rows.get(y) ?? new Set()).add(x));
        }
        return [...rows.values()].map((row) => row.size);
      });
      expect(rowLengths).toEqual([1, 2, 3, 4, 5, 6, 7]);

      await driver.executeScript(async () => {
        await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
      });
      const { edge, paper } = await driver.executeScript(
        measureLeftEdge,
        getCardSelector(deck[4]),
        await driver.takeScreenshot(),
      );
      expect(paper - edge).toBeGreaterThan(20);

      await tapElement(driver, getCardSelector(deck[0]));
      expect(await (await findText(driver, 'is covered.', 'p')).getCssValue('position')).toBe('fixed');
      await tapMoves(driver, moves);
      await expect.poll(() => getResultText(driver)).toContain(String(moves.length));
    });

    test('a race is joined and won', async ({ server, driver }) => {
      const host = await server.createPlayer('Ada');
      const { id, line } = await loadDeal(server, await host.post('/api/races', { rules: 'giza' }));
      await host.watchGame(id);
      await driver.get(`${server.url}/g/${id}`);
      await clickButton(driver, 'Join');
      await findText(driver, 'I’m ready', 'button');
      await host.postAction(id, 'ready');
      await clickButton(driver, 'I’m ready');
      await tapMoves(driver, line);
      await expect.poll(() => getResultText(driver)).toContain('You w');
      expect((await host.getGame(id)).runs.map(({ place }) => place)).toEqual([2, 1]);
    });

    test('a reload reaches a login proxy’s page, also after a navigation within the app', async ({
      server,
      driver,
    }) => {
      const proxy = await startLoginProxy(server.port);
      await driver.get(`${proxy.url}/play/giza`);
      await driver.wait(
        () => driver.executeScript(() => navigator.serviceWorker.controller !== null),
        ELEMENT_TIMEOUT_MS,
      );
      await tapElement(driver, '[data-back]');
      await driver.wait(until.urlIs(`${proxy.url}/`), ELEMENT_TIMEOUT_MS);
      proxy.isSignedIn = false;
      await driver.navigate().refresh();
      await findText(driver, 'Log in');
      expect(await driver.getCurrentUrl()).toBe(`${proxy.url}/login`);
      stopProxy(proxy);
    });

    test('a daily is cleared across a reload', async ({ server, driver }) => {
      await driver.get(`${server.url}/daily?variant=pyramid`);
      await driver.executeScript(() => localStorage.setItem('pyramid.learned', 'true'));
      await clickButton(driver, 'Start today’s deal');
      const { line } = await loadCurrentDeal(server, driver, 'pyramid');
      await tapMoves(driver, line.slice(0, 3));
      await driver.navigate().refresh();
      await tapMoves(driver, line.slice(3));
      await expect.poll(() => getResultText(driver)).toContain('1st of 1');
    });
  });
}
