import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createRequestError } from '../errors/request-error.ts';
import { FailedAttemptLimiter } from './failed-attempt-limiter.ts';
import { RateLimiter } from './rate-limiter.ts';

test('concurrent lookups never exceed the remaining failures, and only not-found counts as a failure', async () => {
  const limiter = new FailedAttemptLimiter(new RateLimiter(2, 1000, () => 0));
  const lookups = [];
  const lookUp = () => new Promise((resolve, reject) => lookups.push({ resolve, reject }));
  const outcomes = Array.from({ length: 7 }, () =>
    limiter.runAttempt('192.0.2.1', lookUp).catch(({ detail }) => detail.code),
  );
  const countStarted = () => setImmediate().then(() => lookups.length);

  expect(await countStarted()).toBe(2);
  lookups[0].resolve('found');
  expect(await countStarted()).toBe(3);
  lookups[1].reject(createRequestError('replace-required'));
  expect(await countStarted()).toBe(4);
  lookups[2].reject(createRequestError('invite-not-found'));
  expect(await countStarted()).toBe(4);
  lookups[3].reject(createRequestError('invite-not-found'));
  expect(await Promise.all(outcomes)).toEqual([
    'found',
    'forbidden',
    'not-found',
    'not-found',
    ...Array(3).fill('too-many'),
  ]);
});
