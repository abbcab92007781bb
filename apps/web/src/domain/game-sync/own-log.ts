import type { GameView, RunView } from '@pyramid/core/protocol';
import { type Move, UNSEEN } from '@pyramid/core/rules';

interface ViewerState {
  readonly game: GameView;
  readonly viewerId: string | null;
}

/** One device's copy of its player's open run. */
export interface OwnLog {
  readonly playerId: string;
  /** Includes the cards that the confirmed moves revealed. */
  readonly deck: string;
  readonly moves: readonly Move[];
  readonly pending: readonly Move[];
}

/** Checks `kind`, because a ghost has the `playerId` of its sender. */
export const findOwnRun = ({ game, viewerId }: ViewerState): RunView | undefined =>
  game.runs.find((run) => run.kind === 'player' && run.playerId === viewerId);

/** Returns undefined unless the viewer has a run that accepts moves. */
export function getOwnLog(state: ViewerState & Pick<OwnLog, 'pending'>): OwnLog | undefined {
  const ownRun = findOwnRun(state);
  if (!ownRun?.deck || !ownRun.moves || ownRun.end) return undefined;
  return { playerId: ownRun.playerId, deck: ownRun.deck, moves: ownRun.moves, pending: state.pending };
}

export const getAllMoves = ({ moves, pending }: OwnLog): Move[] => [...moves, ...pending];

/** Returns the moves of `log` after `prefix`, or undefined if the two diverge. */
export const getMovesAfter = (prefix: readonly Move[], log: readonly Move[]): Move[] | undefined =>
  log.every((move, index) => index >= prefix.length || move === prefix[index])
    ? log.slice(prefix.length)
    : undefined;

/** Returns whichever view of one deck has fewer UNSEEN cards. */
export const selectMoreRevealedDeck = (first: string | undefined, second: string): string =>
  first && first.split(UNSEEN).length <= second.split(UNSEEN).length ? first : second;

export const replaceRun = (game: GameView, changedRun: RunView): GameView => ({
  ...game,
  runs: game.runs.map((run) => (run.playerId === changedRun.playerId ? changedRun : run)),
});
