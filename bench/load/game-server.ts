import type { Move, KnownDeck } from '../../packages/core/src/rules/index.ts';

export interface Deal {
  readonly deck: KnownDeck;
  /** A winning line. */
  readonly line: readonly Move[];
}

/** The client-side interface of a Pyramid duel. */
export interface Duel {
  /** Resolves when both racers may move. */
  readonly started: Promise<unknown>;
  /** Resolves when the move is acknowledged. `seq` starts at 1. */
  readonly move: (seat: 0 | 1, seq: number, move: Move) => Promise<unknown>;
  /** Connects a spectator, and calls `onUpdate` with each move count that it receives. */
  addSpectator(onUpdate: (seat: number, moveCount: number) => void): Promise<void>;
}

/** A running server under test: Pyramid Race or a peer implementation. */
export interface GameServer {
  readonly pid: number;
  openDuel(deal: Deal): Promise<Duel>;
}
