import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as baseTest, expect } from '@playwright/test';
import { createTestClock, TestServer } from '../../../apps/server/test/support/server.ts';
import { Link } from './link.ts';

export { expect };

/** A server clock that follows real time, as the pages' clocks do, except between `pause` and `resume`. */
function createPausableClock() {
  let clock = createTestClock({ running: true });
  const setRunning = (running) => {
    const timeMs = clock.now();
    clock = createTestClock({ running });
    clock.set(timeMs);
  };
  return {
    now: () => clock.now(),
    set: (timeMs) => clock.set(timeMs),
    pause: () => setRunning(false),
    resume: () => setRunning(true),
  };
}

export const test = baseTest.extend({
  workerServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const DATA_DIR = await mkdtemp(join(tmpdir(), 'pyramid-e2e-'));
      const server = await TestServer.start({ DATA_DIR }, createPausableClock());
      await use(server);
      await server.close();
      await rm(DATA_DIR, { recursive: true });
    },
    { scope: 'worker' },
  ],

  /** The real server with the built app. Each test starts at 12:00 UTC on a new day, with no open game. */
  server: async ({ workerServer }, use) => {
    await workerServer.skipDays(3);
    await use(workerServer);
    workerServer.clock.resume();
    workerServer.closeClients();
  },

  baseURL: ({ server }, use) => use(server.url),

  // An uncaught error on any page fails the test.
  context: async ({ context }, use) => {
    const errors = [];
    await use(context.on('weberror', (failure) => errors.push(failure.error())));
    expect(errors).toEqual([]);
  },

  /** Opens a page in a new browser context, connected to the server through the proxy `page.link`. */
  openDevice: async ({ browser, server }, use) => {
    const [resources, errors] = [[], []];
    await use(async ({ host = '127.0.0.1', ...options } = {}) => {
      const link = await Link.to(server.port);
      const context = await browser.newContext({ baseURL: `http://${host}:${link.port}`, ...options });
      context.on('weberror', (failure) => errors.push(failure.error()));
      resources.push(context, link);
      return Object.assign(await context.newPage(), { link });
    });
    for (const resource of resources) await resource.close();
    expect(errors).toEqual([]);
  },
});
