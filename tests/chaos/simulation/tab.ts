import { type GameState, GameSync } from '../../../apps/web/src/domain/game-sync/game-sync.ts';
import { getAllMoves, getOwnLog } from '../../../apps/web/src/domain/game-sync/own-log.ts';
import type { GameSocket } from '../../../apps/web/src/lib/socket/socket.ts';
import { Link } from '../../e2e/support/link.ts';
import type { ErrorBody, ErrorCode, GameView, Player } from '../../../packages/core/src/protocol/index.ts';
import {
  updateDigest,
  type Move,
  parseDeck,
  playMove,
  replayMoves,
  getRuleSet,
  type Run,
  unwrapResult,
} from '../../../packages/core/src/rules/index.ts';
import { buildMoveKey, type ClientHistory } from '../checks/client-history.ts';
import type { ViolationMonitor } from '../checks/violation-monitor.ts';
import { MessageRecorder } from '../checks/message-recorder.ts';
import type { Endpoint } from '../infrastructure/nginx.ts';
import { openPageSocket } from '../infrastructure/socket.ts';

export interface TabOptions {
  readonly endpoint: Endpoint;
  /** A `Tab` means the same player as that tab. */
  readonly as: 'new player' | 'anonymous' | Tab;
  readonly usesPolling: boolean;
}

const REQUEST_TIMEOUT_MS = 15_000;
const RETRY_MS = 250;
/** A database connection that fails during a request gives `internal` if the next connection succeeds. */
const TRANSIENT_ERROR_CODES: ErrorCode[] = ['retry', 'too-many', 'internal'];

/** One simulated browser tab: the web app's networking code behind its own TCP proxy. */
export class Tab {
  readonly link: Link;
  readonly endpoint: Endpoint;
  readonly #history: ClientHistory;
  readonly #monitor: ViolationMonitor;
  state?: GameState;
  errorCode?: ErrorCode;
  isClosed = false;
  /** The times of the last disconnect and of the resynchronization after it. */
  disconnectedAt = -Infinity;
  resyncedAt = -Infinity;

  readonly #recorder: MessageRecorder;
  #cookie?: string;
  #socket?: GameSocket;
  #sync?: GameSync;
  #displayed?: { deck: string; run: Run };

  private constructor(link: Link, endpoint: Endpoint, history: ClientHistory, monitor: ViolationMonitor) {
    this.link = link;
    this.endpoint = endpoint;
    this.#history = history;
    this.#monitor = monitor;
    this.#recorder = new MessageRecorder(history, monitor);
  }

  /** `onCreated` is called before any step that can fail, so that the tab is always closed. */
  static async open(
    { endpoint, as, usesPolling }: TabOptions,
    { history, monitor }: { history: ClientHistory; monitor: ViolationMonitor },
    onCreated: (tab: Tab) => void,
  ): Promise<Tab> {
    const tab = new Tab(await Link.to(...endpoint), endpoint, history, monitor);
    onCreated(tab);
    // After an abort, the cleanup may have run before this tab was registered.
    if (monitor.signal.aborted) tab.close();
    if (as === 'new player') tab.#recorder.viewerId = (await tab.post<Player>('/players')).id;
    else if (as !== 'anonymous') [tab.#cookie, tab.#recorder.viewerId] = [as.#cookie, as.playerId];
    monitor.signal.throwIfAborted();
    tab.#connect(usesPolling);
    return tab;
  }

  get playerId(): string | null {
    return this.#recorder.viewerId;
  }

  get isConnected(): boolean {
    return this.#socket?.connected ?? false;
  }

  /** The displayed run, including pending moves. `undefined` once the run accepts no moves. */
  get run(): Run | undefined {
    const log = this.state && getOwnLog(this.state);
    if (!this.state || !log) return undefined;
    const moves = getAllMoves(log);
    const shown = this.#displayed;
    if (
      shown?.deck === log.deck &&
      shown.run.moveCount === moves.length &&
      shown.run.digest === moves.reduce(updateDigest, 0)
    )
      return shown.run;
    const run = unwrapResult(
      replayMoves(getRuleSet(this.state.game.rules), unwrapResult(parseDeck(log.deck)), moves),
    );
    this.#displayed = { deck: log.deck, run };
    return run;
  }

  watchGame(gameId: string): void {
    if (!this.#socket) throw new Error('This tab is not open.');
    this.#sync?.close();
    this.state = this.errorCode = this.#displayed = undefined;
    this.#sync = new GameSync(
      this.#socket,
      { gameId, glance: false },
      {
        onState: (state) => (this.state = state),
        onWatchError: ({ code }) => (this.errorCode = code),
        onRollback: () => null,
      },
    );
  }

  /** Records the move before `GameSync` assigns its `seq`, so that a duplicate made by the client is detected too. */
  play(choose: (run: Run) => Move | undefined): boolean {
    const { run, state, playerId } = this;
    const move = run && choose(run);
    if (!move || !state || !playerId || !this.#displayed) return false;
    this.#history.getRun(state.game.id, playerId).submitted.add(buildMoveKey(run, move));
    this.#displayed.run = unwrapResult(playMove(run, move));
    this.#sync?.playMoves(move);
    return true;
  }

  /** Retries transient errors. Throws for any other error, except that `toleratedCode` returns null. */
  post<Body>(path: string, fields?: object): Promise<Body>;
  post<Body>(path: string, fields: object, toleratedCode: ErrorCode): Promise<Body | null>;
  async post(path: string, fields: object = {}, toleratedCode?: ErrorCode): Promise<unknown> {
    const body = await this.#monitor.waitUntil(`a response to ${path}`, () => this.#tryPost(path, fields), {
      intervalMs: RETRY_MS,
    });
    if ('runs' in body) this.#recorder.recordView(body as GameView);
    else this.#recorder.assertNoCards(body);
    if (!body.error) return body;
    if (body.error.code === toleratedCode) return null;
    throw new Error(`${path} failed: ${body.error.message}`);
  }

  close(): void {
    this.isClosed = true;
    this.#sync?.close();
    this.#socket?.close();
    this.link.close();
  }

  async #tryPost(path: string, fields: object): Promise<Partial<ErrorBody> | undefined> {
    try {
      const response = await fetch(`${this.link.url}/api${path}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', cookie: this.#cookie ?? '' },
        body: JSON.stringify(fields),
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      });
      const body = (await response.json()) as Partial<ErrorBody>;
      this.#cookie ??= response.headers.getSetCookie()[0]?.split(';')[0];
      return body.error && TRANSIENT_ERROR_CODES.includes(body.error.code) ? undefined : body;
    } catch {
      return undefined;
    }
  }

  #connect(usesPolling: boolean): void {
    const socket = openPageSocket(
      this.link.url,
      this.#cookie,
      usesPolling ? { transports: ['polling'] } : {},
    );
    const recordResync = (): void => {
      if (this.resyncedAt < this.disconnectedAt) this.resyncedAt = performance.now();
    };
    this.#recorder.attach(socket, recordResync);
    socket.on('disconnect', () => (this.disconnectedAt = performance.now()));
    socket.on('connect', () => {
      if (!this.#sync || this.errorCode) recordResync();
    });
    this.#socket = socket;
  }
}
