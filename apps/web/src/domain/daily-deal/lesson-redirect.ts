import type { Variant } from '@pyramid/core/rules';
import { navigateTo } from '../../lib/router/router.svelte.ts';
import { buildLessonPath } from '../lesson/paths.ts';
import { hasLearnedRules } from '../lesson/progress.ts';
import { me } from '../session/me.svelte.ts';

/**
 * Call before starting a ranked clock. It opens the lesson of `variant` for a user who has neither learned it nor played
 * online, and returns whether it did. The lesson ends at `returnPath`.
 */
export async function redirectToLesson(variant: Variant, returnPath: string): Promise<boolean> {
  if (hasLearnedRules(variant)) return false;
  await me.refreshPlayer();
  // A signed-out device is asked to sign in instead.
  if (me.hasPlayed || me.isSignedOut) return false;
  navigateTo(buildLessonPath(variant, returnPath));
  return true;
}
