// A round stores only its successor's id, so the URL carries the previous round's id.
import { getQueryParam } from '../../../lib/router/router.svelte.ts';

/** Without `pinned`, a round's path redirects to the room's current round. */
export const buildPinnedPath = (gameId: string): string => `/g/${gameId}?pinned=1`;

export const isPinned = (): boolean => getQueryParam('pinned') !== undefined;

/** Whether the page was opened from an invitation. The server decides whether it still holds. */
export const isInvited = (): boolean => getQueryParam('invited') !== undefined;

export const buildLaterRoundPath = (gameId: string, laterRoundId: string): string =>
  `/g/${laterRoundId}?after=${gameId}`;

export const getPreviousRoundId = (): string | undefined => /^\w+$/.exec(getQueryParam('after') ?? '')?.[0];
