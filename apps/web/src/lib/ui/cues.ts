import { haptics, sounds } from './preferences.ts';
import { type Note, Synthesizer } from './synthesizer.ts';

interface CueDefinition {
  readonly notes: readonly Note[];
  /** Alternating durations of vibration and pause. */
  readonly vibrationMs?: number[];
}

// Frequencies in Hz from one pentatonic scale, so that overlapping cues are consonant.
const [LOW_D, LOW_A, D, E, G, A, HIGH_D] = [147, 220, 587, 659, 784, 880, 1175];

const buildTones = (frequenciesHz: number[], intervalMs: number, durationMs: number): Note[] =>
  frequenciesHz.map((frequencyHz, index) => ({ frequencyHz, durationMs, delayMs: index * intervalMs }));

const buildNoiseBursts = (frequenciesHz: number[], durationMs: number): Note[] =>
  buildTones(frequenciesHz, durationMs / 2, durationMs).map((note) => ({ ...note, isNoise: true }));

const CUES = {
  deal: { notes: buildNoiseBursts([1800, 2200, 2000, 2600, 2300, 2900], 90) },
  pick: { notes: buildNoiseBursts([3200], 40), vibrationMs: [5] },
  draw: { notes: buildNoiseBursts([2000], 110), vibrationMs: [5] },
  undo: { notes: buildNoiseBursts([1400, 900], 90) },
  remove: { notes: buildTones([D, A], 55, 260), vibrationMs: [12] },
  reject: { notes: buildTones([LOW_A, LOW_D], 70, 160), vibrationMs: [15, 50, 15] },
  win: { notes: buildTones([D, E, G, A, HIGH_D], 100, 900), vibrationMs: [25, 70, 25, 70, 70] },
  tick: { notes: buildTones([D], 0, 120), vibrationMs: [10] },
  go: { notes: buildTones([HIGH_D], 0, 500), vibrationMs: [50] },
  ahead: { notes: buildTones([G, A, HIGH_D], 80, 350), vibrationMs: [20, 50, 40] },
  behind: { notes: buildTones([E, D, LOW_A], 110, 350), vibrationMs: [70] },
  arrival: { notes: buildTones([A, HIGH_D], 150, 600), vibrationMs: [40, 80, 40] },
} satisfies Record<string, CueDefinition>;

export type Cue = keyof typeof CUES;

let synthesizer: Synthesizer | undefined;

/** Opening the audio device takes several frames, so call this before the first tap. */
export function initializeAudio(): void {
  if (sounds.current && 'AudioContext' in window) synthesizer ??= new Synthesizer();
}

/** Plays the sound and vibration that the preferences allow. It runs in a new task, so that the move is painted first. */
export function playCue(name: Cue): void {
  const { notes, vibrationMs }: CueDefinition = CUES[name];
  setTimeout(() => {
    // Before user activation, browsers block vibration and queue the sounds.
    // eslint-disable-next-line baseline-js/use-baseline -- feature-detected
    if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
    initializeAudio();
    if (sounds.current) synthesizer?.play(notes);
    // eslint-disable-next-line baseline-js/use-baseline -- canVibrate detects it
    if (haptics.current && vibrationMs && canVibrate) navigator.vibrate(vibrationMs);
  });
}

export const canVibrate = 'vibrate' in navigator;
