import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createRequestError } from '../errors/request-error.ts';
import { coalesceByKey } from './coalesce.ts';
import { TaskScheduler } from './task-scheduler.ts';

let reportError;
let scheduler;

beforeEach(() => {
  vi.useFakeTimers();
  reportError = vi.fn();
  scheduler = new TaskScheduler(reportError);
});

afterEach(() => vi.useRealTimers());

test('reports a task’s synchronous and asynchronous errors, except a RequestError', async () => {
  const [thrown, rejected] = [new Error('thrown'), new Error('rejected')];
  scheduler.runTask(() => {
    throw thrown;
  });
  scheduler.runTask(() => Promise.reject(rejected));
  scheduler.runTask(() => Promise.reject(createRequestError('game-not-found')));
  await scheduler.stop();
  expect(reportError.mock.calls).toEqual([[thrown], [rejected]]);
});

test('measures a periodic task’s interval from the end of its previous run', async () => {
  const firstRun = Promise.withResolvers();
  const task = vi.fn(() => firstRun.promise);
  scheduler.runEvery(100, task);
  await vi.advanceTimersByTimeAsync(1000);
  expect(task).toHaveBeenCalledTimes(1);

  firstRun.resolve();
  await vi.advanceTimersByTimeAsync(99);
  expect(task).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(task).toHaveBeenCalledTimes(2);
});

test('reschedules a periodic task that fails', async () => {
  scheduler.runEvery(100, () => Promise.reject(new Error('failed')));
  await vi.advanceTimersByTimeAsync(300);
  expect(reportError).toHaveBeenCalledTimes(3);
});

test('stop cancels the timers, waits for running tasks and ignores new ones', async () => {
  const running = Promise.withResolvers();
  const [task, onStopped] = [vi.fn(), vi.fn()];
  scheduler.runTask(() => running.promise);
  scheduler.runAfter(100, task);
  const stopped = scheduler.stop().then(onStopped);
  scheduler.runTask(task);
  scheduler.runEvery(100, task);
  await vi.advanceTimersByTimeAsync(1000);
  expect(onStopped).not.toHaveBeenCalled();

  running.resolve();
  await stopped;
  expect(task).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

test('coalesceByKey runs a task once for each key and delay', async () => {
  const task = vi.fn();
  const scheduleTask = coalesceByKey(scheduler, 100, task);
  for (const key of ['a', 'b', 'a']) scheduleTask(key);
  await vi.advanceTimersByTimeAsync(100);
  scheduleTask('a');
  await vi.advanceTimersByTimeAsync(100);
  expect(task.mock.calls).toEqual([['a'], ['b'], ['a']]);
});
