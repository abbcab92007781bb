import { callApi } from '../../../lib/api/client.ts';
import { me } from '../../../domain/session/me.svelte.ts';
import { ApiAction } from '../../../lib/api/api-action.svelte.ts';
import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';

/** The result of a round that ended longer ago than this offers no seat. */
const SEAT_OFFER_MS = 10 * 60_000;

/** A spectator's reservation of a seat in the next round. Construct it during component initialization. */
export class SeatQueue {
  readonly #getGame: () => LiveGame;
  /** Loaded only for a spectator of a locked room. */
  #isMember = $state(false);
  readonly setQueuedAction = new ApiAction((queued: boolean) =>
    me.callApi('POST /games/:id/queue', { params: { id: this.#getGame().view.id }, body: { queued } }),
  );

  constructor(getGame: () => LiveGame) {
    this.#getGame = getGame;
    const lockedRoomId = $derived(
      !getGame().ownRacer && getGame().view.race?.locked && getGame().view.race?.roomId,
    );
    $effect(() => {
      if (!lockedRoomId) return;
      callApi('GET /rooms/:id', { params: { id: lockedRoomId } }).then(
        ({ members }) =>
          (this.#isMember = members.some(({ playerId }) => playerId === getGame().state.viewerId)),
        () => null,
      );
    });
  }

  /** Undefined for a seated player, and for a spectator who cannot get a seat. */
  get state(): 'open' | 'queued' | undefined {
    const { view, ownRacer, state } = this.#getGame();
    const viewerId = state.viewerId ?? '';
    if (view.kind !== 'race' || ownRacer) return undefined;
    const { race } = view;
    if (race.removed.includes(viewerId) || (race.hostId === viewerId && !race.hostPlays)) return undefined;
    if (race.queued.includes(viewerId)) return 'queued';
    const hasFreeSeat = view.runs.length + race.queued.length < race.seats;
    const isAdmitted = !race.locked || this.#isMember;
    const isRecent = view.phase !== 'over' || view.now - view.endsAt <= SEAT_OFFER_MS;
    return hasFreeSeat && isAdmitted && isRecent ? 'open' : undefined;
  }
}
