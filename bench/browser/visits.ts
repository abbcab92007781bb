import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import {
  waitForAnimations,
  waitForServiceWorker,
  LAUNCH_OPTIONS,
  readMetrics,
  PHONE,
  openThrottledPage,
} from './page-metrics.ts';

export interface Visit {
  readonly playableMs: number;
  /** The total for the scripts and style sheets loaded before the deal, including the solver's worker. */
  readonly gzippedBytes: number;
  readonly layoutShift: number;
}

/** Opens a solo game with a new browser profile, then relaunches the browser and opens it again. */
export async function visitTwice(url: string, profile: string): Promise<{ first: Visit; later: Visit }> {
  async function launchAndVisit(): Promise<Visit> {
    const context = await chromium.launchPersistentContext(profile, { ...LAUNCH_OPTIONS, ...PHONE });
    try {
      return await measureVisit(await openThrottledPage(context), `${url}/play/pyramid`);
    } finally {
      await context.close();
    }
  }
  return { first: await launchAndVisit(), later: await launchAndVisit() };
}

/** The delay that lets the browser finish its own startup work. */
const BROWSER_START_MS = 2000;

async function measureVisit(page: Page, url: string): Promise<Visit> {
  await page.waitForTimeout(BROWSER_START_MS);
  await page.goto(url, { waitUntil: 'commit' });
  await waitForServiceWorker(page);
  await page.waitForFunction(() => window.metrics.playableAtMs);
  await waitForAnimations(page);

  const { dealtAtMs = NaN, playableAtMs = NaN, layoutShift } = await readMetrics(page);
  const requests = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name, startTime, duration }) => ({ name, arrivedAtMs: startTime + duration })),
  );
  const paths = requests
    .filter(({ name, arrivedAtMs }) => arrivedAtMs <= dealtAtMs && /\.(js|css)$/.test(name))
    .map(({ name }) => new URL(name).pathname);
  const sizes = [...new Set(paths)].map((path) => gzipSync(readFileSync(`dist/web${path}`)).length);
  return { playableMs: playableAtMs, gzippedBytes: sizes.reduce((sum, size) => sum + size, 0), layoutShift };
}
