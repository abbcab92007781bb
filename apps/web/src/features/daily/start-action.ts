import type { DailyVariant } from '@pyramid/core/protocol';
import { preloadGamePage } from '../../domain/game-sync/preload-game-page.ts';
import { me } from '../../domain/session/me.svelte.ts';
import { ApiAction } from '../../lib/api/api-action.svelte.ts';
import { navigateTo } from '../../lib/router/router.svelte.ts';
import { redirectToLesson } from '../../domain/daily-deal/lesson-redirect.ts';
import { buildDailyPath } from '../../domain/daily-deal/variants.ts';

/** Creates the action of a button that starts the ranked daily of a variant, and opens its game. A newcomer gets the lesson first. */
export const createDailyStartAction = (): ApiAction<[variant: DailyVariant]> =>
  new ApiAction(async (variant: DailyVariant) => {
    if (await redirectToLesson(variant, buildDailyPath(variant))) return;
    await preloadGamePage();
    const { id } = await me.callApi('POST /daily/:variant/start', { params: { variant } });
    navigateTo(`/g/${id}`);
  });
