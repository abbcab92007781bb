import { waitForTapIdle } from '../../../lib/ui/tap-idle.ts';

/**
 * Holds back the result of a game that ends while the viewer is playing, until they have stopped tapping. Construct it
 * during component initialization.
 */
export class ResultDelay {
  /** True from when `isPlaying` is first true until the taps stop after it became false. */
  isActive = $state(false);

  constructor(isPlaying: () => boolean) {
    const isCurrentlyPlaying = $derived(isPlaying());
    $effect.pre(() => {
      if (isCurrentlyPlaying) this.isActive = true;
      return !isCurrentlyPlaying && this.isActive ? waitForTapIdle(() => (this.isActive = false)) : undefined;
    });
  }
}
