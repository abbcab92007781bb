import { MAX_MOVES_PER_RUN, type MoveAck, type MoveRequest } from '@pyramid/core/protocol';
import { createErrorAck } from '../../../platform/errors/request-error.ts';
import type { LimitFactory } from '../../../platform/rate-limit/limit-factory.ts';
import type { PacingRule, WorkPacer } from '../../../platform/rate-limit/work-pacer.ts';
import type { Clock } from '../../../platform/time/clock.ts';
import {
  findRun,
  type Game,
  getLatestPlayTime,
  type PlayerRun,
  replaceRun,
  requireRun,
} from '../model/game.ts';
import { type ReceivedMove, validateMove } from '../model/move-validation.ts';
import { needsSettlement } from '../model/settlement.ts';
import type { GameService } from '../service/game-service.ts';
import type { Appender } from '../store/append-store.ts';

interface QueuedMove extends ReceivedMove {
  readonly senderId: string;
  readonly resolve: (ack: MoveAck) => void;
  readonly reject: (error: unknown) => void;
}

interface MoveProcessorDependencies {
  readonly games: GameService;
  readonly appender: Appender;
  readonly limits: LimitFactory;
  readonly now: Clock;
}

/** Beyond this, new moves get `retry`, which bounds memory and latency under overload. */
export const MAX_PENDING_MOVES = 20_000;
/** Validating and acknowledging this many moves of one run blocks the event loop for a millisecond or two. */
const MAX_MOVES_PER_APPEND = 100;
/** Each further attempt means that another writer committed first. */
const MAX_ATTEMPTS = 5;

/** For each player's moves that need a database read: rejected ones, and those in a game that is not cached. */
const READ_PACING: PacingRule = { concurrency: 1, leaseMs: 250, share: 0.1, burstMs: 500, maxTaskCount: 50 };

/** Validates each move, stores it, and only then acknowledges it. */
export class MoveProcessor {
  readonly #deps: MoveProcessorDependencies;
  /** A run has a queue only while its moves are being processed. */
  readonly #queues = new Map<string, QueuedMove[]>();
  readonly #readPacer: WorkPacer;
  #pendingCount = 0;
  /** Set by `close`, after which no move is accepted. */
  #onDrained: (() => void) | undefined;

  constructor(deps: MoveProcessorDependencies) {
    this.#deps = deps;
    this.#readPacer = deps.limits.createWorkPacer(READ_PACING);
  }

  get pendingCount(): number {
    return this.#pendingCount;
  }

  /** `senderId` is the id of the socket that sent the move. */
  submitMove(
    { gameId, seq, move, after }: MoveRequest,
    playerId: string,
    senderId: string,
  ): MoveAck | Promise<MoveAck> {
    const key = `${gameId} ${playerId}`;
    const queue = this.#queues.get(key);
    if (this.#onDrained || this.#pendingCount >= MAX_PENDING_MOVES || queue?.length === MAX_MOVES_PER_RUN)
      return createErrorAck('overloaded');
    this.#pendingCount += 1;
    return new Promise((resolve, reject) => {
      const queued = { seq, move, after, receivedAt: this.#deps.now(), senderId, resolve, reject };
      if (queue) queue.push(queued);
      else void this.#drainQueue(key, gameId, playerId, [queued]);
    });
  }

  /** Stops accepting moves, and waits for the pending ones. */
  close(): Promise<void> {
    return new Promise((resolve) => {
      this.#onDrained = resolve;
      if (this.#pendingCount === 0) resolve();
    });
  }

  async #drainQueue(key: string, gameId: string, playerId: string, queue: QueuedMove[]): Promise<void> {
    this.#queues.set(key, queue);
    while (queue.length > 0) {
      const moves = queue.splice(0, MAX_MOVES_PER_APPEND);
      try {
        const acks = await this.#processMoves(gameId, playerId, moves);
        moves.forEach(({ resolve }, index) => resolve(acks[index] ?? createErrorAck('unavailable')));
      } catch (error) {
        for (const { reject } of moves) reject(error);
      }
      this.#pendingCount -= moves.length;
    }
    this.#queues.delete(key);
    if (this.#pendingCount === 0) this.#onDrained?.();
  }

  async #processMoves(gameId: string, playerId: string, moves: readonly QueuedMove[]): Promise<MoveAck[]> {
    const { games, now } = this.#deps;
    // The cache may be stale. It can accept a move, which the conditional append verifies, but never reject one.
    let cached = games.cache.getGame(gameId);
    if (cached && !findRun(cached, playerId)) cached = undefined;

    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt += 1, cached = undefined) {
      const game = cached ?? (await this.#readPacer.runTask(playerId, () => games.readGame(gameId)));
      const previousRun = requireRun(game, playerId);
      let run = previousRun;
      // If this server's clock is behind the one that timed the latest move, later moves must still rank after it.
      const latestPlayTime = getLatestPlayTime(game);
      const isClockBehind = now() < latestPlayTime;
      const acks = moves.map((move) => {
        const validation = validateMove(
          game,
          run,
          isClockBehind ? { ...move, receivedAt: latestPlayTime + 1 } : move,
        );
        run = validation.run;
        return validation.ack;
      });
      if (cached && acks.some((ack) => !ack.ok)) continue;

      const updated = replaceRun(game, run);
      const marksDue = needsSettlement(updated, now());
      if (run !== previousRun) {
        if (!(await this.#storeMoves(game, previousRun, run, marksDue))) continue;
        const senderId = moves[0]?.senderId;
        games.cache.mergeGame(
          updated,
          moves.every((move) => move.senderId === senderId) ? senderId : undefined,
        );
        games.emit('moved', updated, run, previousRun);
      }
      // The result must be stored before the move that caused it is acknowledged.
      if (marksDue) await games.settleGame(gameId);
      return acks;
    }
    return moves.map(() => createErrorAck('append-conflict'));
  }

  #storeMoves(game: Game, previousRun: PlayerRun, run: PlayerRun, marksDue: boolean): Promise<boolean> {
    return this.#deps.appender({
      gameId: game.id,
      playerId: run.playerId,
      gameVersion: game.version,
      expectedSeq: previousRun.state.moveCount,
      seq: run.state.moveCount,
      entries: run.log.subarray(previousRun.log.length),
      marksDue,
    });
  }
}
