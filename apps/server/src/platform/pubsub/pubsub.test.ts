import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { PubSub } from './pubsub.ts';

/** Connects two servers through an in-memory broker. test/cluster covers the Redis transport. */
async function connectServers() {
  const servers = [0, 1].map(() => ({ pubsub: new PubSub(), topics: new Set(), onMoved: vi.fn() }));
  const publish = vi.fn((topic, payload) => {
    for (const { topics, listener } of servers) if (topics.has(topic)) listener.onMessage(topic, payload);
  });
  for (const server of servers) {
    server.games = server.pubsub.defineTopics('game').on('moved', server.onMoved);
    await server.pubsub.connect(async (listener) => {
      server.listener = listener;
      const { topics } = server;
      return { publish, subscribe: topics.add.bind(topics), unsubscribe: topics.delete.bind(topics) };
    });
  }
  return { sender: servers[0], receiver: servers[1], publish };
}

test('delivers a message only to the other servers that subscribe to its topic', async () => {
  const { sender, receiver } = await connectServers();
  sender.games.subscribe('a');
  receiver.games.subscribe('a');
  sender.games.publish('moved', 'a', 1);
  sender.games.publish('moved', 'b', 2);
  await setImmediate();
  expect(receiver.onMoved.mock.calls).toEqual([['a', 1]]);
  expect(sender.onMoved).not.toHaveBeenCalled();
});

test('sends one turn’s messages on a topic as one payload, in order', async () => {
  const { sender, receiver, publish } = await connectServers();
  receiver.games.subscribe('a');
  for (const seq of [1, 2]) sender.games.broadcast('moved', 'a', seq);
  await setImmediate();
  const expectedCalls = [
    ['a', 1],
    ['a', 2],
  ];
  expect(publish).toHaveBeenCalledTimes(1);
  expect(receiver.onMoved.mock.calls).toEqual(expectedCalls);
  expect(sender.onMoved.mock.calls).toEqual(expectedCalls);
});

test('unsubscribes from a topic when its last subscriber does', async () => {
  const { receiver } = await connectServers();
  receiver.games.subscribe('a');
  receiver.games.subscribe('a');
  receiver.games.unsubscribe('a');
  expect([...receiver.topics]).toEqual(['game:a']);
  receiver.games.unsubscribe('a');
  expect([...receiver.topics]).toEqual([]);
});
