import { ApiAction } from './api-action.svelte.ts';

/** The state of a form with one field. `error` is the text of a failed submission, to show under the field. */
export class ApiForm {
  error = $state<string>();

  readonly #action: ApiAction<[]>;

  constructor(sendForm: () => Promise<unknown>) {
    this.#action = new ApiAction(sendForm, this.setError);
  }

  get busy(): boolean {
    return this.#action.busy;
  }

  readonly submit = (event: SubmitEvent): void => {
    event.preventDefault();
    this.clearError();
    void this.#action.run();
  };

  readonly setError = (errorText: string): void => {
    this.error = errorText;
  };

  readonly clearError = (): void => {
    this.error = undefined;
  };
}
