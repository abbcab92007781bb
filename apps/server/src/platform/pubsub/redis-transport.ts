import { once } from 'node:events';
import { isIP } from 'node:net';
import { createClient } from 'redis';
import { getErrorMessage } from '../errors/user-error.ts';
import type { PubSubTransport, TransportListener } from './pubsub.ts';

const CHANNEL_PREFIX = 'pyramid:';
const RECONNECT_DELAY_MS = 250;
export const PING_INTERVAL_MS = 5000;

/** Resolves after the first connection attempt, whether or not it succeeds: the server runs while Redis is down. */
export async function openRedisTransport(
  url: string,
  listener: TransportListener,
  logWarning: (message: string) => void,
): Promise<PubSubTransport> {
  const { protocol, hostname } = new URL(url);
  // node-redis sends no SNI by default. SNI does not allow an IP address.
  const usesSni = protocol === 'rediss:' && !hostname.startsWith('[') && isIP(hostname) === 0;
  const publisher = createClient({
    url,
    // disableOfflineQueue prevents unbounded buffering while disconnected.
    disableOfflineQueue: true,
    commandsQueueMaxLength: 10_000,
    socket: {
      reconnectStrategy: RECONNECT_DELAY_MS,
      // This bounds only the handshake, because each write resets it. `startHeartbeat` covers a ready connection.
      socketTimeout: 2 * PING_INTERVAL_MS,
      ...(usesSni && { tls: true, servername: hostname }),
    },
  });
  const subscriber = publisher.duplicate();
  const topics = new Set<string>();

  let isDown = false;
  function reportError(error: unknown): void {
    if (!isDown)
      logWarning(
        `Redis is unavailable, so updates from other servers are delayed: ${getErrorMessage(error)}`,
      );
    isDown = true;
  }

  function handleMessage(payload: string, channel: string): void {
    const topic = channel.slice(CHANNEL_PREFIX.length);
    if (topics.has(topic)) listener.onMessage(topic, payload);
    // The topic was dropped while disconnected, and node-redis restored its subscription.
    else subscriber.unsubscribe(channel).catch(reportError);
  }

  function subscribeToTopics(added: readonly string[]): void {
    if (added.length === 0 || !subscriber.isReady) return;
    const channels = added.map((topic) => CHANNEL_PREFIX + topic);
    subscriber
      .subscribe(channels, handleMessage)
      .then(() => added.forEach((topic) => listener.onSubscribed(topic)))
      .catch(reportError);
  }

  /** Reconnects `client` if a PING is still unanswered when the next is due. */
  function startHeartbeat(client: typeof publisher): NodeJS.Timeout {
    let isAwaitingPong = false;
    return setInterval(() => {
      if (!client.isReady) return;
      if (isAwaitingPong) {
        reportError(new Error(`PING got no response in ${PING_INTERVAL_MS} ms`));
        client.destroy();
        client.connect().catch(reportError);
        return;
      }
      isAwaitingPong = true;
      void client
        .ping()
        .catch(reportError)
        .finally(() => (isAwaitingPong = false));
    }, PING_INTERVAL_MS);
  }

  const clients = [publisher, subscriber];
  for (const client of clients)
    client.on('error', reportError).on('ready', () => {
      isDown = false;
      subscribeToTopics([...topics]);
    });
  // `once` also settles at the first error.
  const firstAttempts = clients.map((client) => once(client, 'ready').catch(() => null));
  for (const client of clients) client.connect().catch(reportError);
  await Promise.all(firstAttempts);
  const heartbeats = clients.map(startHeartbeat);

  return {
    publish(topic, payload) {
      if (publisher.isReady) publisher.publish(CHANNEL_PREFIX + topic, payload).catch(reportError);
    },
    subscribe(topic) {
      topics.add(topic);
      subscribeToTopics([topic]);
    },
    unsubscribe(topic) {
      topics.delete(topic);
      if (subscriber.isReady) subscriber.unsubscribe(CHANNEL_PREFIX + topic).catch(reportError);
    },
    close() {
      // Suppresses the warning for the commands that `destroy` rejects.
      isDown = true;
      heartbeats.forEach(clearInterval);
      for (const client of clients) if (client.isOpen) client.destroy();
    },
  };
}
