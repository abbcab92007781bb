/// <reference lib="dom" />
import { chromium } from '@playwright/test';
import { LAUNCH_OPTIONS, PHONE } from '../browser/page-metrics.ts';
import { HttpClient } from '../load/http-client.ts';
import type { StepTimer } from './scenario.ts';
import { getPlayerCookie, getSeedId } from './seed.ts';

const VISITS = 5;

/** Times each screen from a link click to the first frame with no loading indicator, without throttling. */
export async function visitScreens(url: string, timeStep: StepTimer): Promise<void> {
  const duel = getSeedId('duel', 0);
  const [name = '', value = ''] = getPlayerCookie(100).split('=');
  const player = new HttpClient(url, getPlayerCookie(100));
  const { id } = await player.post(`/api/daily/pyramid/start`);
  const challenge = await player.post(`/api/games/${id}/challenge`);
  const screens = {
    ...Object.fromEntries(
      'race daily watch tv quick account sign-in leagues deal stats play/giza'
        .split(' ')
        .map((path) => [`/${path}`, `/${path}`]),
    ),
    '/g/:id': `/g/${duel}`,
    '/g/:id/replay': `/g/${duel}/replay`,
    '/p/:id': `/p/${getSeedId('player', 100)}`,
    '/c/:id': `/c/${challenge.id}`,
    '/leagues/:id': '/leagues/league',
    '/l/:token': '/l/token',
  };

  await using browser = await chromium.launch(LAUNCH_OPTIONS);
  const context = await browser.newContext({ ...PHONE, baseURL: url, serviceWorkers: 'block' });
  await context.addCookies([{ name, value, url }]);
  const page = await context.newPage();
  await page.goto('/');
  for (const [screen, path] of Object.entries(screens)) {
    // The first visit loads the screen's code, which an installed app has cached, so it is not timed.
    await page.evaluate(followLink, path);
    for (let visit = 0; visit < VISITS; visit += 1) {
      await page.evaluate(followLink, '/');
      await timeStep(`Screen ${screen}`, () => page.evaluate(followLink, path));
    }
    await page.evaluate(followLink, '/');
  }
}

async function followLink(href: string): Promise<void> {
  const before = document.querySelector('main');
  const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
  link.click();
  link.remove();
  do await new Promise(requestAnimationFrame);
  while (before?.isConnected || document.querySelector('.loading'));
}
