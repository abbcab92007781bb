// Measures hint latency in the built app, in Chromium: from the click to the frame that shows the hint.
// Usage: pnpm bench:hints [--positions 100] [--slowdown 4] [--web dist/web] [rule sets...]
/// <reference lib="dom" />
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Worker as Thread } from 'node:worker_threads';
import { type Browser, chromium, type Page } from '@playwright/test';
import { buildDealQuery } from '../apps/web/src/domain/deal/link.ts';
import {
  applyMove,
  type BoardMove,
  hasStock,
  getLegalRemovals,
  createNumberedDeck,
  createInitialBoard,
  PRESETS,
  type RuleSet,
  getRuleSet,
  getStatus,
  unwrapResult,
  VARIANT_IDS,
} from '../packages/core/src/rules/index.ts';
import { findWinnableDeal, findStrandedCard } from '../packages/core/src/solver/index.ts';
import config from '../playwright.config.ts';
import { formatMs, formatPercent, computePercentile, printHeading, printRow } from './report.ts';

const TARGET_MS = 100;
const ORIGIN = 'http://127.0.0.1';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    positions: { type: 'string', default: '100' },
    slowdown: { type: 'string', default: '4' },
    web: { type: 'string', default: 'dist/web' },
  },
});

/** URL fragments for positions reached by greedy play on winnable deals. Some of the positions are lost. */
function generatePositions(rules: RuleSet, count: number): string[] {
  let number = 0;
  return Array.from({ length: count }, (_, index) => {
    const { deck } = findWinnableDeal(rules, () => ({ deck: createNumberedDeck(++number) }));
    const moves: BoardMove[] = [];
    let board = createInitialBoard(rules, deck);
    // Positions are spread evenly over the length of a game.
    while (moves.length < (index * 7) % (hasStock(rules) ? 45 : 15)) {
      const move = getLegalRemovals(board)[0] ?? (board.drawnCount < board.talon.length ? 'draw' : 'reset');
      board = unwrapResult(applyMove(board, move));
      // The app reports these positions as ended without a hint request.
      if (getStatus(board) !== 'playing' || findStrandedCard(board)) break;
      moves.push(move);
    }
    return buildDealQuery({ rules, deck, dealNumber: number, moves });
  });
}

async function timeHint(page: Page, rules: RuleSet, position: string): Promise<number> {
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${ORIGIN}/play/${rules.id}#${position}`);
  await page.waitForURL((url) => url.hash === '');
  await page.locator('[data-card]').first().waitFor();
  return page.getByRole('button', { name: 'Hint', exact: true }).evaluate(async (hint: HTMLElement) => {
    // Excludes the initial rendering from the measurement.
    await new Promise((resolve) => requestIdleCallback(resolve));
    const startMs = performance.now();
    hint.click();
    do await new Promise(requestAnimationFrame);
    while (hint.ariaBusy === 'true');
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - startMs;
  });
}

/**
 * DevTools' CPU throttling does not apply to workers, and the solver runs in one. This function instead suspends
 * the renderer processes periodically with SIGSTOP. Returns a function that ends the throttling.
 */
async function throttleRenderers(browser: Browser, factor: number): Promise<() => Promise<void>> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const pids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const thread = new Thread(
    `const { pids, factor } = require('node:worker_threads').workerData;
     const never = new Int32Array(new SharedArrayBuffer(4));
     for (;;) {
       const startMs = performance.now();
       for (const pid of pids) process.kill(pid, 'SIGCONT');
       Atomics.wait(never, 0, 0, 1);
       for (const pid of pids) process.kill(pid, 'SIGSTOP');
       Atomics.wait(never, 0, 0, (factor - 1) * (performance.now() - startMs));
     }`,
    { eval: true, execArgv: [], workerData: { pids, factor } },
  );
  return async () => {
    await thread.terminate();
    for (const pid of pids) process.kill(pid, 'SIGCONT');
  };
}

/** Times a fixed loop in a worker, to measure the effective slowdown. */
const timeWorkerSum = (page: Page): Promise<number> =>
  page.evaluate(async () => {
    const source = `const start = performance.now(); let sum = 0;
      for (let n = 0; n < 3e8; n++) sum = (sum + n) | 0;
      postMessage([performance.now() - start, sum]);`;
    const worker = new Worker(URL.createObjectURL(new Blob([source])));
    const { data } = await new Promise<MessageEvent<[number]>>((resolve) => (worker.onmessage = resolve));
    return data[0];
  });

const browser = await chromium.launch(config.use?.launchOptions);
const page = await browser.newPage({
  viewport: { width: 360, height: 640 },
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
});
await page.route('**', (route) => {
  const { pathname } = new URL(route.request().url());
  return route.fulfill({ path: join(values.web, /\.\w+$/.test(pathname) ? pathname : 'index.html') });
});

const ruleSets = positionals.length > 0 ? positionals : [...VARIANT_IDS, ...PRESETS];
console.log(`Chromium ${browser.version()}, ${cpus()[0]?.model ?? ''}, ${values.positions} positions each\n`);
printHeading([
  'Rule set',
  'Measured slowdown',
  'Median ms',
  '95% ms',
  'Worst ms',
  `% within ${TARGET_MS} ms`,
]);
for (const rules of ruleSets.map(getRuleSet)) {
  const positions = generatePositions(rules, Number(values.positions));
  await page.goto(`${ORIGIN}/play/${rules.id}`);
  const fullSpeedMs = await timeWorkerSum(page);
  const restore = await throttleRenderers(browser, Number(values.slowdown));
  try {
    const slowdown = (await timeWorkerSum(page)) / fullSpeedMs;
    const timesMs: number[] = [];
    for (const position of positions) timesMs.push(await timeHint(page, rules, position));
    printRow([
      `\`${rules.id}\``,
      slowdown.toFixed(1),
      ...[0.5, 0.95, 1].map((fraction) => formatMs(computePercentile(timesMs, fraction))),
      formatPercent(timesMs.filter((ms) => ms <= TARGET_MS).length / timesMs.length),
    ]);
  } finally {
    await restore();
  }
}
await browser.close();
