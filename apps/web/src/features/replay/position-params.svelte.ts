import { getQueryParam, updateUrl } from '../../lib/router/router.svelte.ts';
import type { Playback } from './playback.svelte.ts';

/**
 * Restores `playback` from the URL, paused, and then keeps the URL up to date. The parameters are `t` in seconds, `speed`,
 * and the enlarged `board`, from 1. Call it during component initialization.
 */
export function syncPlaybackWithUrl(playback: Playback): void {
  const positionS = Number(getQueryParam('t'));
  if (positionS > 0) playback.pauseAt(positionS * 1000);
  playback.setSpeed(Number(getQueryParam('speed')));
  playback.enlargedTrack = playback.timeline.tracks[Number(getQueryParam('board')) - 1];

  $effect(() => {
    const params = {
      t: playback.atMs > 0 && playback.atMs / 1000,
      speed: playback.speed !== 1 && playback.speed,
      board: playback.enlargedTrack ? playback.timeline.tracks.indexOf(playback.enlargedTrack) + 1 : false,
    };
    updateUrl(({ searchParams }) => {
      for (const [name, value] of Object.entries(params))
        if (value === false) searchParams.delete(name);
        else searchParams.set(name, String(value));
    });
  });
}
