import { setTimeout as sleep } from 'node:timers/promises';
import type { GameView, MovesEvent } from '../../packages/core/src/protocol/index.ts';
import { updateDigest, formatDeck, type Move } from '../../packages/core/src/rules/index.ts';
import { HttpClient } from './http-client.ts';
import type { Deal, Duel } from './game-server.ts';
import { SocketClient } from './socket-client.ts';

/** The web app's reconnection backoff: the initial and maximum delay. It doubles, with a jitter of 50%. */
const RETRY_MS = [300, 3000] as const;

export class RaceClient extends HttpClient {
  playerId = '';
  gameId = '';

  #socketClient?: SocketClient;
  #digest = 0;

  static async create(url: string): Promise<RaceClient> {
    const racer = new RaceClient(url);
    racer.playerId = (await racer.post('/api/players')).id;
    return racer;
  }

  /** `started` resolves when the game enters the `playing` phase. */
  async watchGame(gameId: string): Promise<{ started: Promise<unknown> }> {
    const client = await SocketClient.connect(this.url, { cookie: this.cookie });
    if (gameId !== this.gameId) this.#digest = 0;
    this.disconnect();
    [this.gameId, this.#socketClient] = [gameId, client];
    const started = new Promise((resolve) => {
      client.onEvent = (event, game: GameView) =>
        event === 'game' && game.phase === 'playing' && resolve(null);
    });
    await client.emitWithAck('watch', { gameId });
    return { started };
  }

  move(seq: number, move: Move): Promise<unknown> {
    const after = this.#digest;
    this.#digest = updateDigest(after, move);
    return this.emitWithAck('move', { gameId: this.gameId, seq, move, after });
  }

  emitWithAck<Reply>(event: string, payload: object): Promise<Reply> {
    return (
      this.#socketClient?.emitWithAck(event, payload) ??
      Promise.reject(new Error(`Call watchGame before sending ${event}.`))
    );
  }

  disconnect(): void {
    this.#socketClient?.close();
  }

  /** Resolves after the connection has closed and the game has been watched again. */
  async waitForReconnect(): Promise<void> {
    await new Promise<void>((resolve) => Object.assign(this.#socketClient ?? {}, { onClose: resolve }));
    for (let waitMs: number = RETRY_MS[0]; ; waitMs = Math.min(2 * waitMs, RETRY_MS[1])) {
      await sleep(waitMs * (0.5 + Math.random()));
      if (await this.watchGame(this.gameId).catch(() => null)) return;
    }
  }
}

/** Creates a duel through the public routes and events. */
export async function openPyramidDuel(url: string, { deck }: Deal): Promise<Duel & { racers: RaceClient[] }> {
  const racers = [await RaceClient.create(url), await RaceClient.create(url)] as const;
  const { id } = await racers[0].post('/api/races', {
    rules: 'pyramid',
    deck: formatDeck(deck),
    timeLimitS: 3600,
  });
  await racers[1].post(`/api/games/${id}/join`);
  const watching = await Promise.all(racers.map((racer) => racer.watchGame(id)));
  for (const racer of racers) await racer.post(`/api/games/${id}/ready`);

  return {
    racers: [...racers],
    started: Promise.all(watching.map(({ started }) => started)),
    move: (seat, seq, move) => racers[seat].move(seq, move),
    async addSpectator(onUpdate) {
      const client = await SocketClient.connect(url);
      client.onEvent = (event, { playerId, seq, moves }: MovesEvent) => {
        if (event === 'moves') onUpdate(playerId === racers[0].playerId ? 0 : 1, seq + moves.length - 1);
      };
      await client.emitWithAck('watch', { gameId: id });
    },
  };
}
