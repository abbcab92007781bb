export interface Note {
  /** The pitch of a tone, or the centre frequency of filtered noise. */
  readonly frequencyHz: number;
  readonly durationMs: number;
  readonly delayMs?: number;
  /** Plays band-pass filtered noise instead of a tone. */
  readonly isNoise?: boolean;
}

const TONE_VOLUME = 0.06;
const NOISE_VOLUME = 0.12;
const MIN_GAIN = 0.0001;
const ATTACK_S = 0.005;

/** Generates sounds with the Web Audio API, so that no audio file is downloaded. */
export class Synthesizer {
  readonly #audio = new AudioContext();
  readonly #noise = this.#audio.createBuffer(1, this.#audio.sampleRate / 4, this.#audio.sampleRate);

  constructor() {
    const samples = this.#noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }

  play(notes: readonly Note[]): void {
    if (this.#audio.state !== 'running') this.#audio.resume().catch(() => null);
    for (const note of notes) this.#playNote(note);
  }

  #playNote({ frequencyHz, durationMs, delayMs = 0, isNoise = false }: Note): void {
    const audio = this.#audio;
    const start = audio.currentTime + delayMs / 1000;
    const end = start + durationMs / 1000;

    const envelope = new GainNode(audio, { gain: 0 });
    /* eslint-disable baseline-js/use-baseline -- Firefox's ramps work after setValueAtTime */
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(isNoise ? NOISE_VOLUME : TONE_VOLUME, start + ATTACK_S)
      .exponentialRampToValueAtTime(MIN_GAIN, end);
    /* eslint-enable baseline-js/use-baseline */

    const source = isNoise
      ? new AudioBufferSourceNode(audio, { buffer: this.#noise })
      : new OscillatorNode(audio, { type: 'triangle', frequency: frequencyHz });
    const filter = new BiquadFilterNode(audio, { type: 'bandpass', frequency: frequencyHz });
    source.connect(filter).connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}
