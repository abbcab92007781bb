import { hasStock, type Variant, VARIANTS } from '@pyramid/core/rules';
import { readStored, writeStored } from '../../lib/storage/storage.ts';
import { hasResults } from '../saved-games/results.ts';
import { LESSON_KEY } from './lesson-game.ts';

/** There are two lessons: one for the variants with a stock, and one for those with reserves. */
const getLessonKind = (variant: Variant): string => (hasStock(VARIANTS[variant]) ? 'stock' : 'reserves');

/** Whether the lesson of `variant` was finished, any lesson was skipped, or the player has solo results. */
export const hasLearnedRules = (variant: Variant): boolean =>
  ['true', getLessonKind(variant)].includes(readStored(LESSON_KEY)) || hasResults();

export const skipAllLessons = (): void => writeStored(LESSON_KEY, 'true');

export function markLessonFinished(variant: Variant): void {
  const kind = getLessonKind(variant);
  if (['', kind].includes(readStored(LESSON_KEY))) writeStored(LESSON_KEY, kind);
  else skipAllLessons();
}
