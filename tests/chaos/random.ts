import { hash } from 'node:crypto';

/** A seeded pseudorandom generator. */
export class Random {
  readonly #seed: string;
  #draws = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** Returns an independent stream, which the timing of draws from other streams cannot affect. */
  fork(name: string): Random {
    return new Random(`${this.#seed} ${name}`);
  }

  /** `min` and `max` are inclusive. */
  nextInteger(min: number, max: number): number {
    const word = hash('sha256', `${this.#seed} ${this.#draws++}`, 'buffer').readUInt32BE();
    return min + (word % (max - min + 1));
  }

  isOneIn(count: number): boolean {
    return this.nextInteger(1, count) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.nextInteger(0, items.length - 1)] as Item;
  }

  shuffle<Item>(items: Iterable<Item>): Item[] {
    const rest = [...items];
    return [...rest].flatMap(() => rest.splice(this.nextInteger(0, rest.length - 1), 1));
  }
}
