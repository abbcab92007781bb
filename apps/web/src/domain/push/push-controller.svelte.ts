import type { PushStatus } from '@pyramid/core/protocol';
import { m } from '@pyramid/messages';
import { ApiAction } from '../../lib/api/api-action.svelte.ts';
import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
import { buildRequest } from '../../lib/api/request.ts';
import { showToast } from '../../lib/ui/toast.svelte.ts';
import { findPushObstacle } from './availability.ts';
import { disablePush, type PushChoices, savePushChoices } from './subscription.ts';

/** This device's push subscription. Construct it during component initialization, when there is a player. */
export class PushController {
  readonly #statusQuery = new ApiQuery(() => buildRequest('GET /push'));
  /** The choices that are being saved. */
  #pendingChoices = $state.raw<PushChoices | null>();

  obstacle = $state(findPushObstacle());

  /** Undefined until it has loaded, and null while push is off. */
  readonly choices = $derived(
    this.#pendingChoices === undefined ? this.#statusQuery.data?.subscription : this.#pendingChoices,
  );

  /** Takes null to turn push off. Call it directly from a tap, which Safari requires for the permission prompt. */
  readonly saveAction = new ApiAction(async (choices: PushChoices | null) => {
    this.#pendingChoices = choices;
    try {
      const status = await (choices ? this.#enablePush(choices) : disablePush());
      if (status) this.#statusQuery.setData(status);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      showToast(m.push_subscribeFailed());
    } finally {
      this.#pendingChoices = undefined;
    }
  });

  async #enablePush(choices: PushChoices): Promise<PushStatus | undefined> {
    const permission = await Notification.requestPermission();
    this.obstacle = findPushObstacle();
    const publicKey = this.#statusQuery.data?.publicKey;
    return permission === 'granted' && publicKey ? savePushChoices(publicKey, choices) : undefined;
  }
}
