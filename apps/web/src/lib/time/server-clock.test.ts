import { expect, onTestFinished, test, vi } from 'vitest';
import { ServerClock } from './server-clock.ts';
import { onWake } from './sleep.ts';

test.for([
  ['includes a sleep, and reports it once', 90_000, 91_000, 1],
  ['ignores a system clock that is set back', -90_000, 1000, 0],
])('ServerClock %s', ([, wallClockStepMs, expectedElapsedMs, expectedWakeCount]) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const clock = new ServerClock(5000);
  const listener = vi.fn();
  onWake(listener);

  vi.setSystemTime(Date.now() + wallClockStepMs);
  vi.advanceTimersByTime(1000);
  expect(Math.round(clock.now())).toBe(5000 + expectedElapsedMs);
  expect(listener).toHaveBeenCalledTimes(expectedWakeCount);
});
