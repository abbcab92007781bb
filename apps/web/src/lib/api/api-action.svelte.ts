import { showToast } from '../ui/toast.svelte.ts';
import { ApiError } from './client.ts';
import { formatError } from './error-messages.ts';

/** Runs an API call for a button. It ignores calls while `busy`, and passes the text of an `ApiError` to `onError`. */
export class ApiAction<Args extends unknown[]> {
  readonly #action: (...args: Args) => Promise<unknown>;
  readonly #onError: (errorText: string) => void;
  busy = $state(false);

  constructor(action: (...args: Args) => Promise<unknown>, onError: (errorText: string) => void = showToast) {
    this.#action = action;
    this.#onError = onError;
  }

  readonly run = async (...args: Args): Promise<void> => {
    if (this.busy) return;
    this.busy = true;
    try {
      await this.#action(...args);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#onError(formatError(error));
    } finally {
      this.busy = false;
    }
  };
}
