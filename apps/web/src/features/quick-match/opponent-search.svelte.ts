import type { DailyVariant, Match, Seek } from '@pyramid/core/protocol';
import { ApiError, callApi } from '../../lib/api/client.ts';
import { me } from '../../domain/session/me.svelte.ts';
import { formatError } from '../../lib/api/error-messages.ts';

const KEEP_ALIVE_INTERVAL_MS = 1000;

/** A search for an opponent. The server expires a seek unless `POST /seeks` is repeated. */
export class OpponentSearch {
  readonly #onMatch: (gameId: string) => void;
  /** The latest response. */
  seek = $state.raw<Seek>();
  /** The error of the latest request. The search continues after an error, unless there is no session. */
  errorMessage = $state<string>();
  matchedGameId = $state<string>();

  /** Serializes the requests, so that an in-flight `POST /seeks` cannot recreate a cancelled seek. */
  #lastRequest: Promise<unknown> = Promise.resolve();
  #activeLoop?: { timer?: number };

  constructor(onMatch: (gameId: string) => void) {
    this.#onMatch = onMatch;
  }

  start(variant: DailyVariant): void {
    const loop: { timer?: number } = (this.#activeLoop = {});
    this.seek = undefined;
    const renewSeek = async (): Promise<void> => {
      const seek = await this.#enqueueRequest(() => me.callApi('POST /seeks', { body: { variant } }));
      if (loop !== this.#activeLoop) return;
      this.seek = seek ?? this.seek;
      loop.timer = window.setTimeout(() => void renewSeek(), KEEP_ALIVE_INTERVAL_MS);
    };
    void renewSeek();
  }

  /** Cancels the seek. If the server has already matched it, `onMatch` is still called. */
  async stop(): Promise<void> {
    if (!this.#activeLoop) return;
    this.#stopLoop();
    await this.#enqueueRequest(() => callApi('POST /seeks/cancel'));
  }

  #stopLoop(): void {
    clearTimeout(this.#activeLoop?.timer);
    this.#activeLoop = undefined;
  }

  #enqueueRequest<Result extends Match>(sendRequest: () => Promise<Result>): Promise<Result | undefined> {
    const queuedRequest = this.#lastRequest.then(sendRequest).then(
      (result) => {
        this.errorMessage = undefined;
        if (result.gameId && !this.matchedGameId) {
          this.#stopLoop();
          this.#onMatch((this.matchedGameId = result.gameId));
        }
        return result;
      },
      (error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        this.errorMessage = formatError(error);
        // A retry would create a guest, or reopen the signed-out dialog, every second.
        if (error.code === 'unauthenticated') this.#stopLoop();
        return undefined;
      },
    );
    this.#lastRequest = queuedRequest;
    return queuedRequest;
  }
}
