import { expect, test, vi } from 'vitest';
import { createBatcher } from './batch.ts';

const doubleItem = (item) => item * 2;

test('runs the first item at once, and batches those that arrive meanwhile up to maxSize', async () => {
  const runBatch = vi.fn(async () => doubleItem);
  const submitItem = createBatcher(runBatch, { maxSize: 3 });
  const outputs = Promise.all([1, 2, 3, 4, 5].map(submitItem));
  expect(runBatch.mock.calls).toEqual([[[1]]]);
  expect(await outputs).toEqual([2, 4, 6, 8, 10]);
  expect(runBatch.mock.calls).toEqual([[[1]], [[2, 3, 4]], [[5]]]);
});

test('rejects a failed batch and the items queued behind it, then accepts new items', async () => {
  const error = new Error('The database is unavailable.');
  const runBatch = vi.fn(async () => doubleItem).mockRejectedValueOnce(error);
  const submitItem = createBatcher(runBatch);
  const rejection = { status: 'rejected', reason: error };
  expect(await Promise.allSettled([1, 2].map(submitItem))).toEqual([rejection, rejection]);
  expect(await submitItem(3)).toBe(6);
  expect(runBatch.mock.calls).toEqual([[[1]], [[3]]]);
});

test('does not delay a full batch by intervalMs', async () => {
  const submitItem = createBatcher(async () => doubleItem, { maxSize: 2, intervalMs: 3_600_000 });
  expect(await Promise.all([1, 2, 3].map(submitItem))).toEqual([2, 4, 6]);
});
