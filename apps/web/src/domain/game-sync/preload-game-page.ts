import { preloadPage } from '../../lib/router/router.svelte.ts';

/** Call before starting a game's clock, so that the download time is not part of the player's time. */
export const preloadGamePage = (): Promise<void> => preloadPage('/g/any');
