import { untrack } from 'svelte';
import { waitForPaint } from './after-paint.ts';

/**
 * The value of `getValue` as of the last paint. State derived from `current` updates one frame later, so it
 * does not delay the response to a tap. Construct it inside a component or an effect.
 */
export class DeferredValue<Value> {
  current: Value;

  constructor(getValue: () => Value) {
    const latest = $derived.by(getValue);
    this.current = $state.raw(untrack(() => latest));
    $effect(() => {
      const value = latest;
      void waitForPaint().then(() => (this.current = value));
    });
  }
}
