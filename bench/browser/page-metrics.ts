/// <reference lib="dom" />
import type { BrowserContext, Page } from '@playwright/test';
import config from '../../playwright.config.ts';

export const LAUNCH_OPTIONS = config.use?.launchOptions;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const CARD_SELECTOR = 'button[data-card]';

const CPU_SLOWDOWN = 4;

/** The metrics that `collectMetrics` records in the page. */
interface PageMetrics {
  /** Milliseconds since navigation start: when interactive cards were added to the DOM, and when they were painted. */
  dealtAtMs?: number;
  playableAtMs?: number;
  layoutShift: number;
  /** Input-to-paint latency by interaction id. The browser omits values under 16 ms. */
  tapMs: Record<number, number>;
}

declare global {
  interface Window {
    metrics: PageMetrics;
  }
}

function collectMetrics(card: string): void {
  const metrics: PageMetrics = (window.metrics = { layoutShift: 0, tapMs: {} });

  new MutationObserver((_, observer) => {
    if (!document.querySelector(card)) return;
    observer.disconnect();
    metrics.dealtAtMs = performance.now();
    // A task queued in an animation frame callback runs after that frame is painted.
    requestAnimationFrame(() => setTimeout(() => (metrics.playableAtMs = performance.now())));
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-card'] });

  new PerformanceObserver((list) => {
    for (const shift of list.getEntries() as unknown as { value: number; hadRecentInput: boolean }[])
      if (!shift.hadRecentInput) metrics.layoutShift += shift.value;
  }).observe({ type: 'layout-shift' });

  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries() as PerformanceEventTiming[])
      if (id) metrics.tapMs[id] = Math.max(metrics.tapMs[id] ?? 0, duration);
  }).observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);
}

/** Opens a page with a throttled main thread. Chromium cannot throttle workers. */
export async function openThrottledPage(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  await page.addInitScript(collectMetrics, CARD_SELECTOR);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

export const readMetrics = (page: Page): Promise<PageMetrics> => page.evaluate(() => window.metrics);

export const waitForAnimations = (page: Page): Promise<unknown> =>
  page.evaluate(async () => {
    const finite = document
      .getAnimations()
      .filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
    await Promise.allSettled(finite.map(({ finished }) => finished));
  });

/** Waits until the service worker has cached the app and controls the page. */
export const waitForServiceWorker = (page: Page): Promise<unknown> =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 200 });
