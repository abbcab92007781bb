import type { GameView, RunView } from '../../../packages/core/src/protocol/index.ts';
import type { Card, Move, Run } from '../../../packages/core/src/rules/index.ts';
import type { ViolationMonitor } from './violation-monitor.ts';

export interface RunRecord {
  /** Every submitted move, keyed by `buildMoveKey`. Some are rejected in favour of another tab's move. */
  readonly submitted: Set<string>;
  /** The moves of this log that any server has reported to any client, by index. */
  readonly reported: Move[];
}

/** The cards in one message, and the move counts of the runs that its recipient may see. */
export interface Disclosure {
  readonly cards: readonly Card[];
  readonly boards: readonly { playerId: string; moveCount: number }[];
  readonly message: string;
}

export interface GameRecord {
  readonly runs: Map<string, RunRecord>;
  readonly disclosures: Disclosure[];
  /** The distinct outcomes that servers reported. */
  readonly reportedOutcomes: Set<string>;
  /** The distinct outcomes in the clients' final states. */
  readonly shownOutcomes: Set<string>;
}

/** Identifies a move together with the log that it extends. */
export const buildMoveKey = ({ moveCount, digest }: Run, move: Move): string =>
  `${moveCount} ${digest} ${move}`;

type Outcome = Pick<RunView, 'playerId' | 'end' | 'place' | 'moves'> & { rating?: { change: number | null } };

export const formatOutcome = (runs: readonly Outcome[]): string =>
  runs.map((run) => [run.playerId, run.end, run.place, run.rating?.change, run.moves].join(' ')).join('\n');

/** Everything that the clients sent and received, recorded outside the servers for the audit. */
export class ClientHistory {
  readonly #monitor: ViolationMonitor;
  readonly games = new Map<string, GameRecord>();
  /** The number of moves known to be stored. */
  moveCount = 0;

  constructor(monitor: ViolationMonitor) {
    this.#monitor = monitor;
  }

  getGame(gameId: string): GameRecord {
    return this.games.getOrInsertComputed(gameId, () => ({
      runs: new Map(),
      disclosures: [],
      reportedOutcomes: new Set(),
      shownOutcomes: new Set(),
    }));
  }

  getRun(gameId: string, playerId: string): RunRecord {
    return this.getGame(gameId).runs.getOrInsertComputed(playerId, () => ({
      submitted: new Set(),
      reported: [],
    }));
  }

  /** `seq` is the sequence number of `moves[0]`. */
  recordMoves(gameId: string, playerId: string, seq: number, moves: readonly Move[]): void {
    const { reported } = this.getRun(gameId, playerId);
    for (const [index, move] of moves.entries()) {
      const earlier = reported[seq - 1 + index];
      if (!earlier) this.moveCount += 1;
      else if (earlier !== move)
        this.#monitor.report(
          'lost',
          `Move ${seq + index} in ${gameId} was reported as ${earlier}, then as ${move}.`,
        );
      reported[seq - 1 + index] = move;
    }
  }

  recordView({ id, phase, runs }: GameView): void {
    for (const { playerId, moves } of runs) this.recordMoves(id, playerId, 1, moves ?? []);
    if (phase === 'over') this.getGame(id).reportedOutcomes.add(formatOutcome(runs));
  }

  /**
   * Call this when requesting a game, and pass the response to the returned function. It must contain every move
   * reported before the request. The final log cannot show such a loss, because clients resend moves.
   */
  expectNoLoss(gameId: string): (game: GameView) => void {
    const runs = [...(this.games.get(gameId)?.runs ?? [])];
    const counts = new Map(runs.map(([playerId, { reported }]) => [playerId, reported.length]));
    return (game) => {
      for (const { playerId, moves } of game.runs) {
        const count = counts.get(playerId) ?? 0;
        if (moves && moves.length < count)
          this.#monitor.report(
            'lost',
            `A run in ${gameId} regressed from ${count} moves to ${moves.length}.`,
          );
      }
    };
  }
}
