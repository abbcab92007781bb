import type { BoardMove, Move } from '@pyramid/core/rules';

/** Splits `log` into the applied moves and the redo stack. The most recent entry of each is last. */
export function buildMoveHistory(log: readonly Move[]): { applied: BoardMove[]; undone: BoardMove[] } {
  const applied: BoardMove[] = [];
  let undone: BoardMove[] = [];
  for (const move of log) {
    if (move === 'undo') {
      undone.push(...applied.splice(-1));
    } else {
      applied.push(move);
      if (undone.pop() !== move) undone = [];
    }
  }
  return { applied, undone };
}

/** Returns the last undone move. A redo plays it again, so it needs no notation or storage of its own. */
export const getRedoMove = (log: readonly Move[]): BoardMove | undefined =>
  buildMoveHistory(log).undone.at(-1);
