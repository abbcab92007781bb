import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Locator, Page } from '@playwright/test';
import {
  type BoardMove,
  getMoveCards,
  isRemoval,
  createNumberedDeck,
  createInitialBoard,
  getRuleSet,
} from '../../packages/core/src/rules/index.ts';
import { solveBoard } from '../../packages/core/src/solver/index.ts';
import { RaceClient } from '../load/race-client.ts';
import {
  waitForAnimations,
  CARD_SELECTOR,
  waitForServiceWorker,
  readMetrics,
  PHONE,
  openThrottledPage,
} from './page-metrics.ts';

export interface TapMetrics {
  readonly tapMs: readonly number[];
  readonly layoutShift: number;
}

interface Deal {
  readonly dealNumber: number;
  readonly line: readonly BoardMove[];
}

/** The browser does not report faster taps, so each unreported tap counts as this duration. */
const MIN_REPORTED_MS = 16;
/** The opponent makes one move per this many moves of the measured player. */
const OPPONENT_MOVE_INTERVAL = 2;

/** The first `count` winnable numbered deals of Pyramid, each with a winning line. */
export function findWinnableDeals(count: number): Deal[] {
  const deals: Deal[] = [];
  for (let dealNumber = 1; deals.length < count; dealNumber += 1) {
    const { moves } = solveBoard(createInitialBoard(getRuleSet('pyramid'), createNumberedDeck(dealNumber)), {
      goal: 'any',
    });
    if (moves) deals.push({ dealNumber, line: moves });
  }
  return deals;
}

/** `pauseMs` is the delay before each tap, as in `playRace`. */
export async function playSolo(
  browser: Browser,
  url: string,
  { dealNumber, line }: Deal,
  pauseMs: number,
): Promise<TapMetrics> {
  const page = await openThrottledPage(await browser.newContext({ ...PHONE, baseURL: url }));
  await page.goto(`/play/pyramid#deal=${dealNumber}`);
  await waitForServiceWorker(page);
  return tapMoves(page, line, pauseMs);
}

/** Only the measured player connects through the throttling proxy. */
export async function playRace(
  browser: Browser,
  urls: { slow: string; direct: string },
  { dealNumber, line }: Deal,
  pauseMs: number,
): Promise<TapMetrics> {
  const page = await openThrottledPage(await browser.newContext({ ...PHONE, baseURL: urls.slow }));
  // The opponent uses no browser, which would compete with the measured page for CPU.
  const opponent = await RaceClient.create(urls.direct);
  const { id } = await opponent.post('/api/races', { rules: 'pyramid', dealNumber });
  for (const path of ['/api/players', `/api/games/${id}/join`]) await page.request.post(path, { data: {} });
  await Promise.all([page.goto(`/g/${id}`), opponent.watchGame(id)]);
  await waitForServiceWorker(page);
  await opponent.post(`/api/games/${id}/ready`);
  await page.getByRole('button', { name: 'I’m ready' }).tap();

  const play = await tapMoves(page, line, pauseMs, async (index) => {
    const move = line[index / OPPONENT_MOVE_INTERVAL];
    if (move) await opponent.move(index / OPPONENT_MOVE_INTERVAL + 1, move);
  });
  opponent.disconnect();
  return play;
}

const getTapTargets = (page: Page, move: BoardMove): Locator[] =>
  isRemoval(move)
    ? getMoveCards(move).map((card) => page.locator(`[data-card="${card}"]`))
    : [page.locator('[data-stock]')];

/** Plays `line` by touch, and closes the page. */
async function tapMoves(
  page: Page,
  line: readonly BoardMove[],
  pauseMs: number,
  afterMove?: (index: number) => Promise<void>,
): Promise<TapMetrics> {
  await page.locator(CARD_SELECTOR).first().waitFor();
  await waitForAnimations(page);
  await page.evaluate(() => (window.metrics.tapMs = {}));

  let taps = 0;
  for (const [index, move] of line.entries()) {
    for (const target of getTapTargets(page, move)) {
      await sleep(pauseMs);
      // The top edge of a card is visible even when the card is covered.
      await target.tap({ position: { x: 20, y: 8 } });
      taps += 1;
    }
    await afterMove?.(index);
  }
  await page.getByRole('region', { name: 'Result' }).waitFor();
  await waitForAnimations(page);

  const { tapMs, layoutShift } = await readMetrics(page);
  await page.context().close();
  const reported = Object.values(tapMs);
  return {
    tapMs: Array.from({ length: taps }, (_, tap) => reported[tap] ?? MIN_REPORTED_MS),
    layoutShift,
  };
}
