import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { createTempDirectory } from '../../tests/chaos/infrastructure/temp-directory.ts';
import { computePercentile, printHeading, printRow } from '../report.ts';
import { startPyramidServer } from '../load/start-server.ts';
import { countDealFrames } from './frames.ts';
import { startThrottlingProxy } from './throttling-proxy.ts';
import { LAUNCH_OPTIONS } from './page-metrics.ts';
import { type TapMetrics, playRace, playSolo, findWinnableDeals } from './taps.ts';
import { type Visit, visitTwice } from './visits.ts';

const VISITS = 3;
const GAMES = 2;
const DEALS = 5;
/** With no pause, a tap is queued behind the processing of the previous one. */
const PAUSES_MS = { 'no pause': 0, paced: 250 };
const MOBILE_BITS_PER_SECOND = 1_600_000;

const layoutShifts: number[] = [];

function reportResult(label: string, measurement: string, target: string, isMet: boolean): void {
  printRow([label.padEnd(36), measurement.padEnd(34), target.padEnd(14), isMet ? 'met' : 'MISSED']);
  if (!isMet) process.exitCode = 1;
}

function reportVisits(label: string, visits: readonly Visit[], targetMs: number): void {
  const times = visits.map(({ playableMs }) => Math.round(playableMs));
  const median = computePercentile(times, 0.5);
  reportResult(label, `${median} ms (median of ${times.join(', ')})`, `${targetMs} ms`, median <= targetMs);
  layoutShifts.push(...visits.map(({ layoutShift }) => layoutShift));
}

function reportTaps(label: string, plays: readonly TapMetrics[]): void {
  const times = plays.flatMap(({ tapMs }) => tapMs);
  const p99 = computePercentile(times, 0.99);
  reportResult(
    label,
    `${p99} ms (${times.length} taps, median ${computePercentile(times, 0.5)})`,
    'under 50 ms',
    p99 < 50,
  );
  layoutShifts.push(...plays.map(({ layoutShift }) => layoutShift));
}

async function mapSequentially<Item, Measurement>(
  items: Item[],
  measure: (item: Item) => Promise<Measurement>,
): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const item of items) measurements.push(await measure(item));
  return measurements;
}

async function measureLoading(url: string, directory: string): Promise<void> {
  const proxy = await startThrottlingProxy(url, { roundTripMs: 150, bitsPerSecond: MOBILE_BITS_PER_SECOND });
  const profiles = Array.from({ length: VISITS }, (_, index) => join(directory, `profile-${index}`));
  const visits = await mapSequentially(profiles, (profile) => visitTwice(proxy.url, profile)).finally(
    proxy.close,
  );

  const [first, later] = [visits.map((pair) => pair.first), visits.map((pair) => pair.later)];
  const kB = Math.max(...first.map(({ gzippedBytes }) => gzippedBytes)) / 1000;
  reportResult('Gzipped script and style', `${kB.toFixed(1)} kB`, '70 kB', kB <= 70);
  reportVisits('Playable, first visit', first, 1500);
  reportVisits('Playable, later visit', later, 300);
}

async function measurePlay(url: string): Promise<void> {
  const proxy = await startThrottlingProxy(url, { roundTripMs: 200, bitsPerSecond: MOBILE_BITS_PER_SECOND });
  const urls = { slow: proxy.url, direct: url };
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  const deals = findWinnableDeals(GAMES);
  try {
    for (const [pace, pauseMs] of Object.entries(PAUSES_MS)) {
      reportTaps(
        `Tap to paint, p99, solo, ${pace}`,
        await mapSequentially(deals, (deal) => playSolo(browser, urls.direct, deal, pauseMs)),
      );
      reportTaps(
        `Tap to paint, p99, race, ${pace}`,
        await mapSequentially(deals, (deal) => playRace(browser, urls, deal, pauseMs)),
      );
    }
    const { drawn, dropped } = await countDealFrames(browser, urls.direct, DEALS);
    reportResult(
      `Frames dropped in ${DEALS} deals`,
      `${dropped} (${drawn} drawn)`,
      '0',
      dropped === 0 && drawn > 0,
    );
  } finally {
    await browser.close();
    proxy.close();
  }
}

await using cleanup = new AsyncDisposableStack();
const directory = await createTempDirectory(cleanup, 'profiles');
const server = await startPyramidServer(cleanup, 'embedded');
printHeading([
  'With the CPU slowed four times'.padEnd(36),
  'Measured'.padEnd(34),
  'Target'.padEnd(14),
  'Verdict',
]);
await measureLoading(server.url, directory);
await measurePlay(server.url);
const shift = Math.max(...layoutShifts);
reportResult('Layout shift, worst page', shift === 0 ? '0' : shift.toPrecision(2), '0', shift === 0);
