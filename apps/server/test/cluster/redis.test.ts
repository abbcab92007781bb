import { once } from 'node:events';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startRedis } from '../../../../tests/chaos/infrastructure/stores.ts';
import { Link } from '../../../../tests/e2e/support/link.ts';
import { openRedisTransport, PING_INTERVAL_MS } from '../../src/platform/pubsub/redis-transport.ts';

async function openTransport(url) {
  const listener = { onMessage: vi.fn(), onSubscribed: vi.fn() };
  const logWarning = vi.fn();
  const transport = await openRedisTransport(url, listener, logWarning);
  onTestFinished(() => transport.close());
  return { ...transport, ...listener, logWarning };
}

test('both connections are replaced when Redis stops responding on them', async () => {
  await using cleanup = new AsyncDisposableStack();
  const link = await Link.to((await startRedis(cleanup)).port);
  cleanup.defer(() => link.close());
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const transport = await openTransport(`redis://127.0.0.1:${link.port}`);
  transport.subscribe('game:1');
  await expect.poll(() => transport.onSubscribed).toHaveBeenCalledOnce();

  // The client's ends stay open, and what it writes to them is discarded.
  link.halfClose('server');
  transport.publish('game:1', 'lost');
  await vi.advanceTimersByTimeAsync(2 * PING_INTERVAL_MS);
  expect(transport.logWarning.mock.calls).toEqual([[expect.stringContaining('PING got no response')]]);

  await expect.poll(() => transport.onSubscribed.mock.calls.length).toBeGreaterThan(1);
  await vi.waitFor(() => {
    transport.publish('game:1', 'delivered');
    expect(transport.onMessage).toHaveBeenCalledWith('game:1', 'delivered');
  }, 10_000);
});

test.for([
  ['localhost', ['localhost']],
  ['127.0.0.1', []],
])('rediss://%s sends the server names %j', async ([host, expectedNames]) => {
  const serverNames = new Set();
  // The server has no certificate, so the handshake fails after the client's first message.
  const server = createServer({
    SNICallback(name, callback) {
      serverNames.add(name);
      callback(null);
    },
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const clientError = once(server, 'tlsClientError');

  await openTransport(`rediss://${host}:${server.address().port}`);
  await clientError;
  expect([...serverNames]).toEqual(expectedNames);
});
