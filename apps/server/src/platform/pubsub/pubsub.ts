import { EventEmitter } from 'node:events';
import { createId } from '../crypto/random.ts';

/** Carries messages between servers, at most once. */
export interface PubSubTransport {
  publish(topic: string, payload: string): void;
  subscribe(topic: string): void;
  unsubscribe(topic: string): void;
  close(): void;
}

export interface TransportListener {
  onMessage(topic: string, payload: string): void;
  /** Messages on `topic` now arrive, and earlier ones may have been lost. Also called after each reconnection. */
  onSubscribed(topic: string): void;
}

/** The arguments of each message type. The first is always the topic's id. */
type MessageMap<Messages> = Record<keyof Messages, [id: string, ...details: unknown[]]>;

type ClusterMessage = [type: string, ...details: unknown[]];

/** The topics `<prefix>:<id>`. It emits each message by its type, and `subscribed` when a subscription takes effect. */
export class TopicGroup<Messages extends MessageMap<Messages>> extends EventEmitter<
  Messages & { subscribed: [id: string] }
> {
  readonly #pubsub: PubSub;
  readonly #prefix: string;

  constructor(pubsub: PubSub, prefix: string) {
    super();
    this.#pubsub = pubsub;
    this.#prefix = prefix;
  }

  /** Subscriptions are reference-counted: each call needs one call of `unsubscribe`. */
  subscribe(id: string): void {
    this.#pubsub.changeSubscriberCount(`${this.#prefix}:${id}`, 1);
  }

  unsubscribe(id: string): void {
    this.#pubsub.changeSubscriberCount(`${this.#prefix}:${id}`, -1);
  }

  /** Sends to the other servers that subscribe to the topic. */
  publish<Type extends keyof Messages & string>(type: Type, ...[id, ...details]: Messages[Type]): void {
    this.#pubsub.publishMessage(`${this.#prefix}:${id}`, [type, ...details]);
  }

  /** Like `publish`, and also emits on this server. */
  broadcast<Type extends keyof Messages & string>(type: Type, ...args: Messages[Type]): void {
    (this as EventEmitter).emit(type, ...args);
    this.publish(type, ...args);
  }
}

/**
 * Messages between servers, by topic. A server subscribes only to the topics that its own sockets need. Messages may be
 * lost, so none is the only record of anything. Without a transport, publishing and subscribing do nothing.
 */
export class PubSub {
  readonly serverId = createId();
  readonly #groups = new Map<string, EventEmitter>();
  readonly #subscriberCounts = new Map<string, number>();
  readonly #outbox = new Map<string, ClusterMessage[]>();
  #transport: PubSubTransport | undefined;

  defineTopics<Messages extends MessageMap<Messages>>(prefix: string): TopicGroup<Messages> {
    const group = new TopicGroup<Messages>(this, prefix);
    this.#groups.set(prefix, group as EventEmitter);
    return group;
  }

  /** Call this before the first subscription. */
  async connect(openTransport: (listener: TransportListener) => Promise<PubSubTransport>): Promise<void> {
    this.#transport = await openTransport({
      onSubscribed: (topic) => this.#emitMessage(topic, ['subscribed']),
      onMessage: (topic, payload) => {
        // A subscriber also receives what its own server publishes.
        if (payload.startsWith(this.serverId)) return;
        const messages = JSON.parse(payload.slice(this.serverId.length)) as ClusterMessage[];
        for (const message of messages) this.#emitMessage(topic, message);
      },
    });
  }

  changeSubscriberCount(topic: string, change: 1 | -1): void {
    if (!this.#transport) return;
    const count = (this.#subscriberCounts.get(topic) ?? 0) + change;
    if (count > 0) this.#subscriberCounts.set(topic, count);
    else this.#subscriberCounts.delete(topic);
    if (count === 0) this.#transport.unsubscribe(topic);
    else if (count === 1 && change === 1) this.#transport.subscribe(topic);
  }

  /** The messages of one event-loop turn are sent as one payload for each topic. */
  publishMessage(topic: string, message: ClusterMessage): void {
    if (!this.#transport) return;
    if (this.#outbox.size === 0) setImmediate(() => this.#flushOutbox());
    this.#outbox.getOrInsert(topic, []).push(message);
  }

  close(): void {
    this.#flushOutbox();
    this.#transport?.close();
    this.#transport = undefined;
  }

  #flushOutbox(): void {
    for (const [topic, messages] of this.#outbox)
      this.#transport?.publish(topic, this.serverId + JSON.stringify(messages));
    this.#outbox.clear();
  }

  #emitMessage(topic: string, [type, ...details]: ClusterMessage): void {
    const separatorIndex = topic.indexOf(':');
    this.#groups.get(topic.slice(0, separatorIndex))?.emit(type, topic.slice(separatorIndex + 1), ...details);
  }
}
