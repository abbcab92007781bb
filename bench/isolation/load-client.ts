import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_SEATS } from '../../packages/core/src/protocol/index.ts';
import { getPlayerCookie, getSeedId } from '../history/seed.ts';
import { HttpClient } from '../load/http-client.ts';
import { SocketClient } from '../load/socket-client.ts';
import { getLongRaceId } from './largest-data.ts';

export interface Load {
  /** The seeded player who sends it. By default each load has its own, so that no load starts with a used budget. */
  readonly playerIndex?: number;
  /** The calls of `sendRequest` in flight at once. It is 1 where each depends on the one before. */
  readonly concurrency?: number;
  /** Runs before the measurement. `index` counts the calls of the function that it returns. */
  prepareLoad(client: LoadClient): SendRequest | Promise<SendRequest>;
}

type SendRequest = (index: number) => Promise<unknown>;

/** A seeded player at an address of their own. */
export class LoadClient extends HttpClient {
  readonly playerId: string;
  readonly groupIndex: number;
  readonly #sockets: SocketClient[] = [];

  constructor(url: string, playerIndex: number, address: string) {
    super(url, getPlayerCookie(playerIndex), { 'x-forwarded-for': address });
    this.playerId = getSeedId('player', playerIndex);
    this.groupIndex = Math.floor(playerIndex / MAX_SEATS);
  }

  getOwnRaceId(raceIndex: number): string {
    return getLongRaceId(this.groupIndex, raceIndex);
  }

  /** A client at the same address: a seeded player, or with no `playerIndex`, one with no cookie. */
  createNeighbor(playerIndex?: number): HttpClient {
    return new HttpClient(
      this.url,
      playerIndex === undefined ? '' : getPlayerCookie(playerIndex),
      this.headers,
    );
  }

  /** Does not parse the response. */
  fetchPath(path: string): Promise<string> {
    return this.send('GET', path);
  }

  async openSocket(cookie = this.cookie): Promise<SocketClient> {
    const socket = await SocketClient.connect(this.url, { cookie, headers: this.headers });
    this.#sockets.push(socket);
    return socket;
  }

  closeSockets(): void {
    for (const socket of this.#sockets.splice(0)) socket.close();
  }
}

const DEFAULT_CONCURRENCY = 8;
const REJECTION_DELAY_MS = 250;

/** The errors of HttpClient and SocketClient quote the response. */
const isLimitError = (error: unknown): boolean =>
  /"code":"too-many"|"reason":"(overloaded|event-rate-limited)"/.test(String(error));

/** Sends requests for `durationMs`, and waits for the last ones. Any error other than a limit's fails the benchmark. */
export async function sendLoad(
  sendRequest: SendRequest,
  durationMs: number,
  concurrency = DEFAULT_CONCURRENCY,
): Promise<{ servedCount: number; rejectedCount: number }> {
  const endsAt = performance.now() + durationMs;
  const counts = { servedCount: 0, rejectedCount: 0 };
  let nextIndex = 0;
  async function runSender(): Promise<void> {
    while (performance.now() < endsAt) {
      try {
        await sendRequest(nextIndex++);
        counts.servedCount += 1;
      } catch (error) {
        if (!isLimitError(error)) throw error;
        counts.rejectedCount += 1;
        await sleep(REJECTION_DELAY_MS);
      }
    }
  }
  await Promise.all(Array.from({ length: concurrency }, runSender));
  if (counts.servedCount === 0) throw new Error('Every request was rejected, so the load measured nothing.');
  return counts;
}
