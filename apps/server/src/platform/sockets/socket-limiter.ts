import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import type { ProxyTrust } from '../http/request-source.ts';
import { getAddressKey } from '../rate-limit/address-key.ts';
import type { LimitFactory } from '../rate-limit/limit-factory.ts';
import type { RateLimiter } from '../rate-limit/rate-limiter.ts';
import type { Client } from './client.ts';

class OpenCounter {
  readonly #counts = new Map<string, number>();

  getCount(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  /** Returns the function that decrements the count again. */
  incrementCount(key: string): () => void {
    this.#counts.set(key, this.getCount(key) + 1);
    return () => {
      if (this.getCount(key) > 1) this.#counts.set(key, this.getCount(key) - 1);
      else this.#counts.delete(key);
    };
  }
}

const MAX_SOCKETS = 50_000;
const MAX_SOCKETS_PER_ADDRESS = 2000;
const MAX_SOCKETS_PER_PLAYER = 50;

/** The limits on connections and events. */
export class SocketLimiter {
  readonly #limits: LimitFactory;
  readonly #proxyTrust: ProxyTrust;
  readonly #handshakesByAddress: RateLimiter;
  readonly #eventsByAddress: RateLimiter;
  readonly #eventsByPlayer: RateLimiter;
  readonly #socketsByAddress = new OpenCounter();
  readonly #socketsByPlayer = new OpenCounter();
  readonly #addresses = new WeakMap<Client, string>();

  constructor(limits: LimitFactory, proxyTrust: ProxyTrust) {
    this.#limits = limits;
    this.#proxyTrust = proxyTrust;
    this.#handshakesByAddress = limits.createRateLimiter(6000);
    this.#eventsByAddress = limits.createRateLimiter(240_000);
    // Enough to resend a run of the maximum length twice.
    this.#eventsByPlayer = limits.createRateLimiter(12_000);
  }

  tryHandshake(request: IncomingMessage, openSocketCount: number): boolean {
    const address = this.#getAddress(request);
    return (
      openSocketCount < this.#limits.resolveLimit(MAX_SOCKETS) &&
      this.#socketsByAddress.getCount(address) < this.#limits.resolveLimit(MAX_SOCKETS_PER_ADDRESS) &&
      this.#handshakesByAddress.tryConsume(address)
    );
  }

  trackConnection(connection: Client['conn']): void {
    connection.once('close', this.#socketsByAddress.incrementCount(this.#getAddress(connection.request)));
  }

  /** Call this once `client.data.playerId` is known. */
  tryAdmit(client: Client): boolean {
    this.#addresses.set(client, this.#getAddress(client.request));
    const { playerId } = client.data;
    if (playerId === null) return true;
    if (this.#socketsByPlayer.getCount(playerId) >= this.#limits.resolveLimit(MAX_SOCKETS_PER_PLAYER))
      return false;
    client.conn.once('close', this.#socketsByPlayer.incrementCount(playerId));
    return true;
  }

  tryEvent(client: Client, cost: number): boolean {
    return (
      this.#eventsByPlayer.tryConsume(client.data.playerId ?? client.id, cost) &&
      this.#eventsByAddress.tryConsume(this.getClientAddress(client), cost)
    );
  }

  /** The result of `getAddressKey` for an admitted client. */
  getClientAddress(client: Client): string {
    return this.#addresses.get(client) ?? '';
  }

  #getAddress(request: IncomingMessage): string {
    return getAddressKey(proxyAddr(request, this.#proxyTrust));
  }
}
