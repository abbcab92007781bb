import type { Browser } from '@playwright/test';
import {
  waitForAnimations,
  CARD_SELECTOR,
  waitForServiceWorker,
  PHONE,
  openThrottledPage,
} from './page-metrics.ts';

interface TraceEvent {
  readonly name: string;
  readonly ts: number;
}

/** Counts the frames of the deal animation, as the Frames track of Chromium's profiler does. */
export async function countDealFrames(
  browser: Browser,
  url: string,
  deals: number,
): Promise<{ drawn: number; dropped: number }> {
  const page = await openThrottledPage(await browser.newContext(PHONE));
  await page.goto(`${url}/play/pyramid`);
  await waitForServiceWorker(page);
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline.frame', 'blink.user_timing'],
  });
  for (let deal = 0; deal < deals; deal += 1) {
    await Promise.all([
      page.evaluate(markNextDeal, CARD_SELECTOR),
      page.getByRole('button', { name: 'New deal' }).tap(),
    ]);
    await waitForAnimations(page);
    await page.evaluate(() => void performance.mark('dealt'));
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  await page.context().close();

  const frames = { drawn: 0, dropped: 0 };
  let isDealing = false;
  for (const { name } of traceEvents.sort((a, b) => a.ts - b.ts)) {
    if (name === 'dealing' || name === 'dealt') isDealing = name === 'dealing';
    else if (isDealing && name === 'DrawFrame') frames.drawn += 1;
    else if (isDealing && name === 'DroppedFrame') frames.dropped += 1;
  }
  return frames;
}

/** Sets the `dealing` performance mark when the next deal's cards start to animate. */
async function markNextDeal(card: string): Promise<void> {
  const before = [...document.querySelectorAll(card)].map((element) => element.ariaLabel).join();
  await new Promise<void>((resolve) => {
    new MutationObserver((_, observer) => {
      if ([...document.querySelectorAll(card)].map((element) => element.ariaLabel).join() === before) return;
      observer.disconnect();
      resolve();
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-card'] });
  });
  await Promise.allSettled(document.getAnimations().map(({ ready }) => ready));
  performance.mark('dealing');
}
