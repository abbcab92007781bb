import { type Board, isCard, getLegalRemovals, type Move, PYRAMID_SIZE } from '@pyramid/core/rules';
import { buildMoveHistory } from '../../domain/board/redo.ts';
import { getRecordMoves } from '../../domain/saved-games/record.ts';
import type { SoloGame } from '../../domain/saved-games/solo-game.svelte.ts';

/** Excludes a king in the waste: removing it can cost a move and changes the next pass. */
const removesPyramidKing = ({ deck }: Board, move: Move | undefined): boolean =>
  move !== undefined && isCard(move) && deck.indexOf(move) < PYRAMID_SIZE;

/**
 * Plays `move`, then removes every exposed pyramid king. An undo reverts those removals and the preceding
 * move.
 */
export function playMoveWithAutoKings(game: SoloGame, move: Move): void {
  const isKingRemoval = (candidate?: Move): boolean => removesPyramidKing(game.run.board, candidate);
  let nextMove: Move | undefined = move;
  while (nextMove) {
    const undoesKing = isKingRemoval(buildMoveHistory(getRecordMoves(game.record)).applied.at(-1));
    if (!game.playMove(nextMove)) return;
    if (move !== 'undo') nextMove = getLegalRemovals(game.run.board).find(isKingRemoval);
    else if (!undoesKing) return;
  }
}
