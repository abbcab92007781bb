import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
import { me } from '../../../domain/session/me.svelte.ts';
import { ApiAction } from '../../../lib/api/api-action.svelte.ts';
import { callApi } from '../../../lib/api/client.ts';
import { navigateTo } from '../../../lib/router/router.svelte.ts';
import { buildLaterRoundPath } from './paths.ts';

/** The viewer's request for the next round, or their answer to another player's. Construct it during component initialization. */
export class Rematch {
  readonly #getGame: () => LiveGame;
  #declinedId = $state<string | null>();
  /** Loaded once there is a next round. */
  #isHostBlocked = $state(false);

  /** A player of this round also gets ready. Anyone else first sees the lobby, which says who can watch. */
  readonly acceptAction = new ApiAction(() => this.#enterLobby(this.#getGame().ownRacer !== undefined, ''));
  readonly editRulesAction = new ApiAction(() => this.#enterLobby(false, '&edit=rules'));
  readonly declineAction = new ApiAction(async () => {
    const { id, race } = this.#getGame().view;
    await me.callApi('POST /games/:id/decline', { params: { id } });
    this.#declinedId = race?.rematchId;
  });

  constructor(getGame: () => LiveGame) {
    this.#getGame = getGame;
    const offeringHostId = $derived(getGame().view.race?.rematchId && getGame().view.race?.hostId);
    $effect(() => {
      if (!offeringHostId || !me.player) return;
      const hostId = offeringHostId;
      callApi('GET /friends').then(
        ({ blocked }) => (this.#isHostBlocked = blocked.some(({ playerId }) => playerId === hostId)),
        () => null,
      );
    });
  }

  /** The id of the next round, unless the viewer has declined it, is on the way to it or has blocked its host. */
  get offeredId(): string | undefined {
    const rematchId = this.#getGame().view.race?.rematchId ?? undefined;
    const isAnswered = rematchId === this.#declinedId || this.acceptAction.busy || this.editRulesAction.busy;
    return isAnswered || this.#isHostBlocked ? undefined : rematchId;
  }

  async #enterLobby(ready: boolean, querySuffix: string): Promise<void> {
    const { id } = this.#getGame().view;
    const lobby = await me.callApi('POST /games/:id/rematch', { params: { id }, body: { ready } });
    navigateTo(buildLaterRoundPath(id, lobby.id) + querySuffix, { replace: true });
  }
}
