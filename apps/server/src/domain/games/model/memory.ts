// A run's undo stack holds a board for each move, and is nearly all of a long game's memory.
import { countMoves } from './encoding.ts';
import { type Game, listAllRuns, type PlayerRun } from './game.ts';
import { isScriptComplete } from './scripts.ts';

const GAME_BYTES = 2000;
const RUN_BYTES = 1000;
const UNDO_ENTRY_BYTES = 160;

/** Whether no further move can be played on the run's state. */
const isFinal = (run: PlayerRun): boolean => (run.script ? isScriptComplete(run) : run.end !== null);

/** An estimate of the game's memory. A script counts in full from the start, because it grows with no request. */
export function estimateGameBytes(game: Game): number {
  let byteCount = GAME_BYTES;
  for (const run of listAllRuns(game)) {
    const log = run.script ?? run.log;
    byteCount += RUN_BYTES + log.length + (isFinal(run) ? 0 : countMoves(log) * UNDO_ENTRY_BYTES);
  }
  return byteCount;
}

/** Drops the undo stack of each run that `canDrop` selects. Returns the same object if there is none to drop. */
export function dropUndoStacks(game: Game, canDrop = isFinal): Game {
  const hasUnusedStack = (run: PlayerRun): boolean => run.state.undoStack !== null && canDrop(run);
  if (!listAllRuns(game).some(hasUnusedStack)) return game;
  const dropStack = (run: PlayerRun): PlayerRun =>
    hasUnusedStack(run) ? { ...run, state: { ...run.state, undoStack: null } } : run;
  const runs = game.runs.map(dropStack);
  if (game.kind === 'race') return { ...game, runs };
  return { ...game, runs, ghost: game.ghost && { ...game.ghost, run: dropStack(game.ghost.run) } };
}
