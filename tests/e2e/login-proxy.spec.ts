import { test as baseTest, expect } from './support/fixtures.ts';
import { startLoginProxy, stopProxy } from './support/login-proxy.ts';
import { waitForBoard } from './support/online.ts';
import { getButton, getLink } from './support/table.ts';

const test = baseTest.extend({
  /** A proxy whose session has expired since the service worker of `page` cached the app. */
  loginProxy: async ({ server, page }, use) => {
    const proxy = await startLoginProxy(server.port);
    await page.goto(`${proxy.url}/play/giza`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(Object.assign(proxy, { isSignedIn: false }));
    stopProxy(proxy);
  },
});

test.use({ serviceWorkers: 'allow' });

test('"Try again" reaches the login page, and its callback returns to the app', async ({
  page,
  loginProxy,
}) => {
  // A launch, with no page of the app open, is served from the cache.
  await page.goto('about:blank');
  await page.goto(`${loginProxy.url}/watch`);
  await getButton(page, 'Try again').click();
  await getLink(page, 'Log in').click();
  await expect(page.getByText('Nobody is playing')).toBeVisible();
});

test('a reload reaches the login page, and the app still launches offline', async ({ page, loginProxy }) => {
  await getLink(page, 'Back').click();
  await page.waitForURL(`${loginProxy.url}/`);
  await page.reload();
  await expect(getLink(page, 'Log in')).toBeVisible();
  stopProxy(loginProxy);
  await page.goto(`${loginProxy.url}/play/pyramid`);
  await page.reload();
  await waitForBoard(page);
});
