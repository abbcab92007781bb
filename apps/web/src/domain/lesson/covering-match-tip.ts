import { type Board, getLegalRemovals } from '@pyramid/core/rules';
import { m } from '@pyramid/messages';
import { readStored, writeStored } from '../../lib/storage/storage.ts';
import { showToast } from '../../lib/ui/toast.svelte.ts';
import { getMoveTopic } from './steps.ts';

const STORAGE_KEY = 'pyramid.learned-covering-match';

export const markCoveringMatchLearned = (): void => writeStored(STORAGE_KEY, 'true');

/** Explains the covering match the first time that `board` allows one, for a player whose lesson had none. */
export function showCoveringMatchTip(board: Board): void {
  if (
    readStored(STORAGE_KEY) ||
    !getLegalRemovals(board).some((move) => getMoveTopic(board, move) === 'cover')
  )
    return;
  markCoveringMatchLearned();
  showToast(m.lesson_coverTip());
}
