import { getAbortSignal } from 'svelte';

/**
 * The result of a request that is aborted and restarted whenever its reactive dependencies change. Construct
 * it in a component or an effect. `startRequest` returns undefined to skip the request.
 */
export class AsyncResult<Value> {
  /** The last resolved value. It is retained while the next request is pending, to prevent flicker. */
  latest = $state.raw<Value>();
  pending = $state(false);
  readonly current = $derived(this.pending ? undefined : this.latest);

  constructor(startRequest: (signal: AbortSignal) => Promise<Value> | undefined) {
    $effect(() => {
      const signal = getAbortSignal();
      const request = startRequest(signal);
      this.pending = request !== undefined;
      if (!request) this.latest = undefined;
      void request?.then((value) => {
        if (signal.aborted) return;
        this.latest = value;
        this.pending = false;
      });
    });
  }
}
