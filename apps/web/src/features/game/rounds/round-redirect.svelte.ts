import { getAbortSignal, untrack } from 'svelte';
import { callApi } from '../../../lib/api/client.ts';
import { navigateTo } from '../../../lib/router/router.svelte.ts';
import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
import { isPinned, buildLaterRoundPath } from './paths.ts';

/** The room names its current round, because fetching a later round would record its deal as seen. */
async function fetchOpenRoundId(roomId: string): Promise<string | undefined> {
  const { current } = await callApi('GET /rooms/:id', { params: { id: roomId } });
  return current.phase === 'over' ? undefined : current.gameId;
}

/** The rounds that this tab has displayed. Back, as from a replay, returns to such a round instead of being redirected. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is derived from it
const displayedRoundIds = new Set<string>();

/** Redirects from a past round to the room's open round, if it has one. Construct it during component initialization. */
export class RoundRedirect {
  /** True if the round already had a rematch when the page was opened. */
  isPastRound = $state(false);
  isRedirecting = $state(false);

  constructor(getGame: () => LiveGame | undefined) {
    $effect.pre(() => {
      const [openedRound, signal] = [getGame(), getAbortSignal()];
      if (openedRound) untrack(() => void this.#redirectToCurrentRound(openedRound, signal));
    });
  }

  async #redirectToCurrentRound(game: LiveGame, signal: AbortSignal): Promise<void> {
    const { id, race, phase, startsAt } = game.view;
    const isCancelled = phase === 'over' && startsAt === null;
    this.isPastRound = Boolean(race?.rematchId);
    const isOutdated = isCancelled || (this.isPastRound && !displayedRoundIds.has(id));
    const roomId = isOutdated && !isPinned() && race?.roomId;
    this.isRedirecting = Boolean(roomId);
    // On failure, this round's result is shown, which links to the next round.
    const openId = roomId && (await fetchOpenRoundId(roomId).catch(() => undefined));
    if (signal.aborted) return;
    if (openId) navigateTo(isCancelled ? `/g/${openId}` : buildLaterRoundPath(id, openId), { replace: true });
    else {
      this.isRedirecting = false;
      displayedRoundIds.add(id);
    }
  }
}
