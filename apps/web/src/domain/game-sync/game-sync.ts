import type {
  GameView,
  MoveAck,
  MovesEvent,
  Presence,
  ProgressEvent,
  ErrorAck,
  RunView,
  WatchAck,
} from '@pyramid/core/protocol';
import {
  updateDigest,
  formatDeck,
  type Move,
  parseDeck,
  revealCards,
  unwrapResult,
} from '@pyramid/core/rules';
import {
  getAllMoves,
  selectMoreRevealedDeck,
  getMovesAfter,
  type OwnLog,
  getOwnLog,
  findOwnRun,
  replaceRun,
} from './own-log.ts';
import { ServerClock } from '../../lib/time/server-clock.ts';
import type { GameSocket } from '../../lib/socket/socket.ts';

export interface GameState {
  /** The state that the server has confirmed. */
  readonly game: GameView;
  readonly viewerId: string | null;
  readonly presence: Presence;
  /** The viewer's unacknowledged moves, which follow the confirmed ones and are rendered optimistically. */
  readonly pending: readonly Move[];
  /** Whether the server responded with `retry`. */
  readonly stalled: boolean;
}

/** The server rejected a move, its log differs from this tab's, or the run ended first. */
export type RollbackCause = ErrorAck | 'log-diverged' | 'game-ended';

export interface SyncListener {
  onState(state: GameState): void;
  /** The server rejected the `watch` request. */
  onWatchError(error: ErrorAck): void;
  /** Pending moves were discarded. */
  onRollback(cause: RollbackCause): void;
}

const RETRY_DELAY_MS = 1000;
/** Without an ack in this time, the connection is treated as lost even if `socket.connected` is true. */
const ACK_TIMEOUT_MS = 8000;

/** A new page mounts before the previous one unmounts, so two instances may watch the same game. */
const openSyncs = new Set<GameSync>();

/**
 * Synchronizes one game with the server. After a gap, an error or a reconnect, it refetches the game and
 * resends the pending moves, which is idempotent because each has a `seq`.
 */
export class GameSync {
  readonly #socket: GameSocket;
  readonly #target: { gameId: string; glance: boolean };
  readonly #listener: SyncListener;
  clock = new ServerClock(0);

  #state?: GameState;
  /** Incremented on each refetch and rollback. Errors for requests from an earlier epoch are ignored. */
  #epoch = 0;
  #isSynced = false;
  #retryTimer?: ReturnType<typeof setTimeout>;

  constructor(socket: GameSocket, target: { gameId: string; glance: boolean }, listener: SyncListener) {
    this.#socket = socket;
    this.#target = target;
    this.#listener = listener;
    openSyncs.add(this);
    this.#toggleListeners('on');
    this.refetchGame();
  }

  close(): void {
    openSyncs.delete(this);
    clearTimeout(this.#retryTimer);
    this.#toggleListeners('off');
    const [socket, target] = [this.#socket, this.#target];
    const isStillWatched = [...openSyncs].some(
      (other) => other.#socket === socket && other.#target.gameId === target.gameId,
    );
    if (socket.connected && !isStillWatched) socket.emit('unwatch', { gameId: target.gameId }, () => null);
  }

  /** Initializes the state from a stored snapshot, so that play can start before the server responds. */
  restoreSnapshot(game: GameView, viewerId: string): void {
    if (this.#state) return;
    const presence = { gameId: game.id, present: [], spectators: 0 };
    this.#state = { game, viewerId, presence, pending: [], stalled: false };
    this.#onSnapshot(game);
  }

  /**
   * Merges the moves of `otherLog` that this tab lacks, and returns whether the state changed. Both tabs then
   * send the same moves with the same `seq`, and the server stores each once.
   */
  mergeOwnLog(otherLog: OwnLog): boolean {
    const previousState = this.#state;
    const ownRun = previousState && findOwnRun(previousState);
    if (!ownRun?.moves || ownRun.end || ownRun.playerId !== otherLog.playerId) return false;
    if (otherLog.moves.length > ownRun.moves.length)
      this.#confirmRun({ ...ownRun, deck: otherLog.deck, moves: [...otherLog.moves] });

    const ownLog = this.#state && getOwnLog(this.#state);
    const newMoves = ownLog && getMovesAfter(getAllMoves(ownLog), getAllMoves(otherLog));
    if (newMoves?.length) this.playMoves(...newMoves);
    return this.#state !== previousState;
  }

  playMoves(...moves: Move[]): void {
    const log = this.#state && getOwnLog(this.#state);
    if (!log) return;
    if (this.#isSynced) this.#sendMoves(log.playerId, getAllMoves(log), moves);
    this.#updateState({ pending: [...log.pending, ...moves] });
  }

  readonly refetchGame = (): void => {
    const epoch = this.#markUnsynced();
    if (!this.#socket.connected) return;
    this.#socket
      .timeout(ACK_TIMEOUT_MS)
      .emit('watch', this.#target, (timeoutError: Error | null, ack: WatchAck) => {
        if (epoch !== this.#epoch || !openSyncs.has(this)) return;
        if (timeoutError) this.#closeTransport();
        else if (ack.ok) this.#onFetched(ack);
        else if (ack.code === 'retry') this.#scheduleRetry();
        else this.#listener.onWatchError(ack);
      });
  };

  #toggleListeners(method: 'on' | 'off'): void {
    this.#socket[method]('connect', this.refetchGame);
    this.#socket[method]('disconnect', this.#markUnsynced);
    this.#socket[method]('game', this.#onGame);
    this.#socket[method]('moves', this.#onMoves);
    this.#socket[method]('progress', this.#onProgress);
    this.#socket[method]('presence', this.#onPresence);
  }

  readonly #markUnsynced = (): number => {
    clearTimeout(this.#retryTimer);
    this.#isSynced = false;
    return ++this.#epoch;
  };

  #onFetched({ game, presence, viewerId }: Extract<WatchAck, { ok: true }>): void {
    const retained =
      this.#state?.viewerId === viewerId ? this.#state : { game, viewerId, pending: [], stalled: false };
    this.#state = { ...retained, presence };
    this.#onSnapshot(game);
    this.#isSynced = true;
    const log = getOwnLog(this.#state);
    if (log) this.#sendMoves(log.playerId, log.moves, log.pending);
  }

  #sendMoves(playerId: string, precedingMoves: readonly Move[], moves: readonly Move[]): void {
    const { gameId } = this.#target;
    const epoch = this.#epoch;
    let digest = precedingMoves.reduce(updateDigest, 0);
    for (const [index, move] of moves.entries()) {
      const [seq, after] = [precedingMoves.length + index + 1, digest];
      digest = updateDigest(digest, move);
      this.#socket
        .timeout(ACK_TIMEOUT_MS)
        .emit('move', { gameId, seq, move, after }, (timeoutError: Error | null, ack: MoveAck) => {
          if (!openSyncs.has(this)) return;
          if (!timeoutError && ack.ok)
            this.#onMoves({ gameId, playerId, seq, moves: [move], revealed: ack.revealed });
          else if (epoch !== this.#epoch) return;
          else if (timeoutError) this.#closeTransport();
          else if (!ack.ok) this.#onMoveRejected(ack);
        });
    }
  }

  /** Acks arrive in order, so `error` refers to the first pending move. */
  #onMoveRejected(error: ErrorAck): void {
    const { code } = error;
    if (code === 'retry') {
      this.#scheduleRetry();
      return;
    }
    if (code !== 'out-of-sync') {
      this.#updateState({ pending: [] });
      this.#listener.onRollback(error);
    }
    this.refetchGame();
  }

  #scheduleRetry(): void {
    this.#markUnsynced();
    this.#updateState({ stalled: true });
    this.#retryTimer = setTimeout(this.refetchGame, RETRY_DELAY_MS);
  }

  #closeTransport(): void {
    this.#socket.io.engine.close();
  }

  readonly #onGame = (game: GameView): void => {
    if (game.id !== this.#target.gameId) return;
    if (this.#hasNewerLog(game)) this.refetchGame();
    else this.#onSnapshot(game);
  };

  #onSnapshot(game: GameView): void {
    this.clock = new ServerClock(game.now);
    this.#confirmGame(game);
  }

  /** A move's ack can arrive before a snapshot that was read before the move was stored. */
  #hasNewerLog(game: GameView): boolean {
    const state = this.#state;
    const countOwnMoves = (view: GameView) =>
      (state && findOwnRun({ ...state, game: view })?.moves?.length) ?? 0;
    return state !== undefined && countOwnMoves(state.game) > countOwnMoves(game);
  }

  readonly #onMoves = ({ gameId, playerId, seq, moves, revealed }: MovesEvent): void => {
    const run = this.#findRun(gameId, playerId);
    if (!run) return;
    if (!run.deck || !run.moves || seq > run.moves.length + 1) {
      this.refetchGame();
      return;
    }
    this.#confirmRun({
      ...run,
      moves: [...run.moves, ...moves.slice(run.moves.length + 1 - seq)],
      deck: formatDeck(revealCards(unwrapResult(parseDeck(run.deck)), revealed)),
    });
  };

  readonly #onProgress = ({ gameId, playerId, ...progress }: ProgressEvent): void => {
    const run = this.#findRun(gameId, playerId);
    if (run) this.#confirmRun({ ...run, ...progress });
  };

  readonly #onPresence = (presence: Presence): void => {
    if (presence.gameId === this.#target.gameId) this.#updateState({ presence });
  };

  #findRun(gameId: string, playerId: string): RunView | undefined {
    return gameId === this.#target.gameId
      ? this.#state?.game.runs.find((run) => run.playerId === playerId)
      : undefined;
  }

  #confirmRun(changedRun: RunView): void {
    if (this.#state) this.#confirmGame(replaceRun(this.#state.game, changedRun));
  }

  /**
   * Applies `serverGame`. Local moves beyond its log become pending, even previously acknowledged ones,
   * because later moves would otherwise be sent with the wrong `seq`.
   */
  #confirmGame(serverGame: GameView): void {
    if (!this.#state) return;
    const { viewerId, stalled, pending } = this.#state;
    const [ownLog, ownRun] = [getOwnLog(this.#state), findOwnRun({ game: serverGame, viewerId })];
    const unconfirmedMoves = ownLog ? getMovesAfter(ownRun?.moves ?? [], getAllMoves(ownLog)) : [];
    const isTooLate = Boolean(unconfirmedMoves?.length && ownRun?.end);
    const retained = unconfirmedMoves && !isTooLate ? unconfirmedMoves : [];

    // Moves that are pending again may use cards that `serverGame` has not revealed.
    const game =
      ownRun && ownLog && retained.length > 0
        ? replaceRun(serverGame, { ...ownRun, deck: selectMoreRevealedDeck(ownRun.deck, ownLog.deck) })
        : serverGame;
    // Discarded moves may still be rejected. A new epoch prevents attributing those errors to later moves.
    if (retained !== unconfirmedMoves && this.#isSynced) this.#epoch += 1;
    this.#updateState({
      game,
      pending: retained,
      stalled: stalled && retained.length > 0 && retained.length >= pending.length,
    });
    if (!unconfirmedMoves) this.#listener.onRollback('log-diverged');
    else if (isTooLate) this.#listener.onRollback('game-ended');
  }

  #updateState(change: Partial<GameState>): void {
    if (!this.#state) return;
    this.#state = { ...this.#state, ...change };
    this.#listener.onState(this.#state);
  }
}
