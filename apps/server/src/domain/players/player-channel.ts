import { EventEmitter } from 'node:events';
import type { ServerEvents } from '@pyramid/core/protocol';
import type { PubSub, TopicGroup } from '../../platform/pubsub/pubsub.ts';
import type { Client } from '../../platform/sockets/client.ts';
import type { SocketServer } from '../../platform/sockets/socket-server.ts';

type EventCall = {
  [Event in keyof ServerEvents]: [event: Event, ...payload: Parameters<ServerEvents[Event]>];
}[keyof ServerEvents];

/** The topics `player:<id>`. A server subscribes to one while that player has a socket on it. */
type PlayerTopics = TopicGroup<{ signedOut: [playerId: string]; event: [playerId: string, call: EventCall] }>;

interface PlayerChannelEvents {
  /** The player's first socket on this server has connected, or their last has disconnected. */
  connectionChanged: [playerId: string, isConnected: boolean];
}

/** Reaches all sockets of a player, on every server. Delivery is at most once. */
export class PlayerChannel extends EventEmitter<PlayerChannelEvents> {
  readonly #topics: PlayerTopics;
  readonly #clientsByPlayer = new Map<string, readonly Client[]>();

  constructor(pubsub: PubSub) {
    super();
    this.#topics = pubsub.defineTopics('player');
  }

  start(sockets: SocketServer): void {
    sockets.io.on('connection', (client) => {
      const { playerId } = client.data;
      if (playerId === null) return;
      this.#setClients(playerId, this.#getClients(playerId).concat(client));
      client.on('disconnect', () => {
        const otherClients = this.#getClients(playerId).filter((other) => other !== client);
        this.#setClients(playerId, otherClients);
      });
    });
    this.#topics.on('signedOut', (playerId) => {
      for (const client of this.#getClients(playerId)) client.conn.close();
    });
    this.#topics.on('event', (playerId, [event, ...payload]) => {
      for (const client of this.#getClients(playerId)) client.emit(event, ...payload);
    });
  }

  sendEvent(playerId: string, ...call: EventCall): void {
    this.#topics.broadcast('event', playerId, call);
  }

  /** The sockets reconnect automatically, and are then identified by their current cookies. */
  disconnectPlayer(playerId: string): void {
    this.#topics.broadcast('signedOut', playerId);
  }

  #getClients(playerId: string): readonly Client[] {
    return this.#clientsByPlayer.get(playerId) ?? [];
  }

  #setClients(playerId: string, clients: readonly Client[]): void {
    const wasConnected = this.#clientsByPlayer.has(playerId);
    const isConnected = clients.length > 0;
    if (isConnected) this.#clientsByPlayer.set(playerId, clients);
    else this.#clientsByPlayer.delete(playerId);
    if (isConnected === wasConnected) return;
    if (isConnected) this.#topics.subscribe(playerId);
    else this.#topics.unsubscribe(playerId);
    this.emit('connectionChanged', playerId, isConnected);
  }
}
