import { setTimeout as sleep } from 'node:timers/promises';

interface QueuedItem<Item, Output> {
  readonly item: Item;
  readonly resolve: (output: Output) => void;
  readonly reject: (error: unknown) => void;
}

interface BatchOptions<Item> {
  /** Bounds the time for which one batch blocks the event loop. */
  readonly maxSize?: number;
  /** What an item counts towards `maxSize`. A batch holds at least one item. */
  readonly getItemSize?: (item: Item) => number;
  /** The minimum time between the starts of two batches, unless the second is full. */
  readonly intervalMs?: number;
}

/**
 * Combines many calls into one database query. Items that arrive while a batch runs share the next, so the cost per
 * item falls as load rises. `runBatch` resolves to a function that returns each item's output.
 */
export function createBatcher<Item, Output>(
  runBatch: (items: Item[]) => Promise<(item: Item) => Output>,
  { maxSize = 100, getItemSize = () => 1, intervalMs = 0 }: BatchOptions<Item> = {},
): (item: Item) => Promise<Output> {
  const queue: QueuedItem<Item, Output>[] = [];
  let isDraining = false;
  let nextBatchAt = 0;

  async function drainQueue(): Promise<void> {
    isDraining = true;
    while (queue.length > 0) {
      const delayMs = nextBatchAt - performance.now();
      if (delayMs > 0 && queue.length < maxSize) await sleep(Math.ceil(delayMs));
      nextBatchAt = performance.now() + intervalMs;
      let batchSize = 0;
      const overflowIndex = queue.findIndex(({ item }) => (batchSize += getItemSize(item)) > maxSize);
      const batch = queue.splice(0, overflowIndex < 0 ? queue.length : Math.max(1, overflowIndex));
      try {
        const getOutput = await runBatch(batch.map(({ item }) => item));
        for (const { item, resolve } of batch) resolve(getOutput(item));
      } catch (error) {
        // Reject all queued items with the batch's error.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
    }
    isDraining = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!isDraining) void drainQueue();
    });
}
