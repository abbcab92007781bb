import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LimitFactory } from './limit-factory.ts';
import { RequestPacer } from './request-pacer.ts';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const ADA = { address: '192.0.2.1', session: 'ada' };
const createPacer = ({ isEnabled = true, now = () => Date.now() } = {}) =>
  new RequestPacer(new LimitFactory(isEnabled, now));

/** Queues `count` requests at once. The returned array receives the time at which each starts. */
function sendRequests(pacer, source, count, { durationMs = 10, responseBytes = 0 } = {}) {
  const startTimes = [];
  for (let index = 0; index < count; index += 1)
    void pacer.admitRequest(source).then((releaseRequest) => {
      startTimes.push(Date.now());
      setTimeout(() => releaseRequest(responseBytes), durationMs);
    });
  return startTimes;
}

const countBetween = (times, from, to) => times.filter((time) => time >= from && time < to).length;

test.for([10, 50])(
  'after its burst, a session’s requests of %i ms get a quarter of the time',
  async (durationMs) => {
    const startTimes = sendRequests(createPacer(), ADA, 1000, { durationMs });
    await vi.advanceTimersByTimeAsync(12_000);
    expect(countBetween(startTimes, 0, 1000) * durationMs).toBeGreaterThan(900);
    expect(countBetween(startTimes, 2000, 12_000) * durationMs).toBeCloseTo(2500, -2);
  },
);

test('each 10 kB of a response is charged as a millisecond', async () => {
  const startTimes = sendRequests(createPacer(), ADA, 200, { durationMs: 10, responseBytes: 400_000 });
  await vi.advanceTimersByTimeAsync(12_000);
  // Even within the burst, each is followed by a pause.
  expect(startTimes.slice(0, 3)).toEqual([0, 50, 100]);
  expect(countBetween(startTimes, 2000, 12_000)).toBe(50);
});

test('a session in debt does not delay another at its address', async () => {
  const pacer = createPacer();
  sendRequests(pacer, ADA, 1000);
  await vi.advanceTimersByTimeAsync(5000);
  const startTimes = sendRequests(pacer, { ...ADA, session: 'ben' }, 1);
  await vi.advanceTimersByTimeAsync(1);
  expect(startTimes).toEqual([5000]);
});

test('an address runs two requests at once whatever its cookies, and does not delay another address', async () => {
  const pacer = createPacer();
  const startTimes = Array.from({ length: 200 }, (_, index) =>
    sendRequests(pacer, { ...ADA, session: String(index) }, 1),
  );
  const otherStartTimes = sendRequests(pacer, { ...ADA, address: '192.0.2.2' }, 1);
  await vi.advanceTimersByTimeAsync(9);
  expect([startTimes.flat(), otherStartTimes]).toEqual([[0, 0], [0]]);
  await vi.advanceTimersByTimeAsync(1200);
  expect(startTimes.flat()).toHaveLength(200);
});

test('a request that hangs blocks its session for 250 ms', async () => {
  const startTimes = sendRequests(createPacer(), ADA, 2, { durationMs: 60_000 });
  await vi.advanceTimersByTimeAsync(249);
  expect(startTimes).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(2);
  expect(startTimes).toHaveLength(2);
});

test('a session with 1,000 unfinished requests gets retry until one ends', async () => {
  const pacer = createPacer();
  sendRequests(pacer, ADA, 1000);
  await expect(pacer.admitRequest(ADA)).rejects.toMatchObject({ detail: { code: 'retry' } });
  await vi.advanceTimersByTimeAsync(10);
  const startTimes = sendRequests(pacer, ADA, 1);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(startTimes).toHaveLength(1);
});

test.for([-1, 1])('a clock step of %i hour does not stall a session', async (hourCount) => {
  let offsetMs = 0;
  const startTimes = sendRequests(createPacer({ now: () => Date.now() + offsetMs }), ADA, 200);
  await vi.advanceTimersByTimeAsync(2005);
  offsetMs = hourCount * 3_600_000;
  await vi.advanceTimersByTimeAsync(3000);
  expect(startTimes).toHaveLength(200);
});

test('concurrent streams share their session’s rate', async () => {
  const pacer = createPacer();
  const chunkTimes = [];
  async function* generateChunks() {
    for (let index = 0; index < 100; index += 1) {
      await new Promise((resolve) => setTimeout(resolve, 10));
      chunkTimes.push(Date.now());
      yield '';
    }
  }
  for (let index = 0; index < 29; index += 1) void Array.fromAsync(pacer.paceStream(ADA, generateChunks()));
  await vi.advanceTimersByTimeAsync(12_000);
  expect(countBetween(chunkTimes, 2000, 12_000)).toBeCloseTo(250, -1);
});

test('RATE_LIMITS=off starts every request at once', async () => {
  const startTimes = sendRequests(createPacer({ isEnabled: false }), ADA, 5000, { responseBytes: 500_000 });
  await vi.advanceTimersByTimeAsync(0);
  expect(startTimes).toEqual(Array(5000).fill(0));
});
