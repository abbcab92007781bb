// The part of the lesson's state that the solo table needs before its first paint.
import { readStored, writeStored } from '../../lib/storage/storage.ts';
import type { SoloRecord } from '../saved-games/record.ts';

/** `true` after Skip or after both lessons, `stock` or `reserves` after that lesson alone, and otherwise empty. */
export const LESSON_KEY = 'pyramid.learned';
/** The id of the solo game in which the lesson was last shown, so that it resumes after a reload. */
const GAME_ID_KEY = 'pyramid.lesson-game';

/** Whether the solo table shows the lesson for `record`, which is undefined until the game is dealt. */
export const isLessonGame = (record?: SoloRecord): boolean =>
  !readStored(LESSON_KEY) && (!record?.log.length || record.id === readStored(GAME_ID_KEY));

export const setLessonGame = ({ id }: SoloRecord): void => writeStored(GAME_ID_KEY, id);
