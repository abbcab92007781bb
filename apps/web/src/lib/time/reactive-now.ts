import { createSubscriber } from 'svelte/reactivity';
import type { ServerClock } from './server-clock.ts';

const TICK_MS = 100;

const subscribeToTicks = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** Returns `clock.now()`, and reruns the calling effect every TICK_MS. */
export function getReactiveNow(clock: ServerClock): number {
  subscribeToTicks();
  return clock.now();
}
