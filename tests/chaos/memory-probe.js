// Preloaded into each server thread by the soak test, which requests the memory usage with SIGUSR2. The embedded
// database's thread has a separate heap, which only that thread can measure.
import { once } from 'node:events';
import { BroadcastChannel, isMainThread } from 'node:worker_threads';

const channel = new BroadcastChannel('memory');

function measureMemory() {
  globalThis.gc();
  return process.memoryUsage();
}

if (isMainThread) {
  process.on('SIGUSR2', async () => {
    channel.postMessage('measure');
    const [{ data: database }] = await once(channel, 'message');
    console.log(`memory ${JSON.stringify({ main: measureMemory(), database })}`);
  });
} else {
  channel.onmessage = () =>
    process.argv[1].endsWith('embedded.worker.js') && channel.postMessage(measureMemory());
}
channel.unref();
