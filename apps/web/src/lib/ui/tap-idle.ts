import { on } from 'svelte/events';

/** Longer than the interval between the taps of a player who is turning the stock. */
const IDLE_TIME_MS = 1200;

/**
 * Calls `onIdle` once the player has stopped tapping, so that a button shown then gets no tap that was meant for a
 * card. Returns a function that cancels the wait.
 */
export function waitForTapIdle(onIdle: () => void): () => void {
  let timer: number | undefined;
  const restartTimer = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(onIdle, IDLE_TIME_MS);
  };
  restartTimer();
  const removeListener = on(window, 'pointerdown', restartTimer, { capture: true });
  return () => {
    clearTimeout(timer);
    removeListener();
  };
}
