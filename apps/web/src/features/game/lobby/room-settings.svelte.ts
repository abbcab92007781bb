import type { GameView, RoomSettingsInput } from '@pyramid/core/protocol';
import { ApiAction } from '../../../lib/api/api-action.svelte.ts';
import { showToast } from '../../../lib/ui/toast.svelte.ts';
import { me } from '../../../domain/session/me.svelte.ts';

export const saveSettings = (gameId: string, body: RoomSettingsInput): Promise<GameView> =>
  me.callApi('POST /games/:id/settings', { params: { id: gameId }, body });

/** The state of a switch for a setting. It shows a change at once, and reverts it if the request fails. */
export class SettingToggle {
  readonly #getStored: () => boolean;
  readonly #save: (value: boolean) => Promise<unknown>;
  #value = $derived.by(() => this.#getStored());

  constructor(getStored: () => boolean, save: (value: boolean) => Promise<unknown>) {
    this.#getStored = getStored;
    this.#save = save;
  }

  get current(): boolean {
    return this.#value;
  }

  set current(value: boolean) {
    this.#value = value;
    // An action ignores calls while it is busy, so each change has its own.
    void new ApiAction(this.#save, (errorText) => {
      this.#value = this.#getStored();
      showToast(errorText);
    }).run(value);
  }
}
