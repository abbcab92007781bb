import { advancePosition, type Timeline, type Track } from './timeline.ts';

const SPEEDS = [0.5, 1, 2, 4, 8];
const TICK_MS = 50;
/** Caps one tick, so that playback does not jump after the page was hidden or blocked. */
const MAX_TICK_MS = 250;

/** The position, speed and play state on a timeline. Construct it during component initialization. */
export class Playback {
  readonly timeline: Timeline;
  atMs = $state(0);
  isPlaying = $state(true);
  speed = $state(1);
  /** The only track whose board is shown. All are shown while it is undefined. */
  enlargedTrack = $state.raw<Track>();

  readonly hasEnded = $derived.by(() => this.atMs >= this.timeline.durationMs);

  constructor(timeline: Timeline) {
    this.timeline = timeline;
    $effect(() => {
      if (!this.isPlaying) return;
      let lastTickAt = performance.now();
      const timer = setInterval(() => {
        const now = performance.now();
        if (!document.hidden) this.#advanceBy(Math.min(now - lastTickAt, MAX_TICK_MS));
        lastTickAt = now;
      }, TICK_MS);
      return () => clearInterval(timer);
    });
  }

  seekTo(atMs: number): void {
    this.atMs = Math.round(Math.min(Math.max(atMs, 0), this.timeline.durationMs));
    if (this.hasEnded) this.isPlaying = false;
  }

  /** Pauses, then seeks to `atMs`. */
  pauseAt(atMs: number): void {
    this.isPlaying = false;
    this.seekTo(atMs);
  }

  togglePlaying(): void {
    if (this.hasEnded) this.atMs = 0;
    this.isPlaying = !this.isPlaying;
  }

  /** Ignores a `speed` that is not in SPEEDS. */
  setSpeed(speed: number): void {
    if (SPEEDS.includes(speed)) this.speed = speed;
  }

  shiftSpeed(steps: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + steps] ?? this.speed;
  }

  cycleSpeed(): void {
    this.speed = SPEEDS.find((speed) => speed > this.speed) ?? Math.min(...SPEEDS);
  }

  #advanceBy(elapsedMs: number): void {
    this.seekTo(advancePosition(this.timeline, this.atMs, elapsedMs * this.speed));
  }
}
