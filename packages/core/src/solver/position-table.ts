export const ABSENT = -1;

/** Three key words, then the value plus one, so that zeroed memory is an empty entry. */
const ENTRY_WORDS = 4;
const VALUE_OFFSET = 3;
const INITIAL_CAPACITY = 256;

/**
 * An open-addressing hash map from three 32-bit words to a non-negative integer. It is several times faster than
 * `Map`, because a key needs no allocation and shares a cache line with its value.
 */
export class PositionTable {
  size = 0;
  private words = new Int32Array(INITIAL_CAPACITY * ENTRY_WORDS);

  get(a: number, b: number, c: number): number {
    return (this.words[this.findOffset(a, b, c) + VALUE_OFFSET] ?? 0) - 1;
  }

  set(a: number, b: number, c: number, value: number): void {
    const { words } = this;
    const offset = this.findOffset(a, b, c);
    const isNew = words[offset + VALUE_OFFSET] === 0;
    words[offset] = a;
    words[offset + 1] = b;
    words[offset + 2] = c;
    words[offset + VALUE_OFFSET] = value + 1;
    if (isNew && ++this.size * ENTRY_WORDS * 2 > words.length) this.grow();
  }

  /** The offset of the key's entry, or of the empty entry where it would be inserted. */
  private findOffset(a: number, b: number, c: number): number {
    const { words } = this;
    const offsetMask = words.length - 1;
    const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0x27d4eb2f);
    let offset = (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> Math.clz32(offsetMask)) & -ENTRY_WORDS;
    while (
      words[offset + VALUE_OFFSET] !== 0 &&
      (words[offset] !== a || words[offset + 1] !== b || words[offset + 2] !== c)
    ) {
      offset = (offset + ENTRY_WORDS) & offsetMask;
    }
    return offset;
  }

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(old.length * 2);
    this.size = 0;
    for (let offset = 0; offset < old.length; offset += ENTRY_WORDS) {
      const stored = old[offset + VALUE_OFFSET] ?? 0;
      if (stored !== 0) this.set(old[offset] ?? 0, old[offset + 1] ?? 0, old[offset + 2] ?? 0, stored - 1);
    }
  }
}

/** Returns a zero-padded copy of `words` with twice the length. */
export function doubleCapacity(words: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(words.length * 2);
  larger.set(words);
  return larger;
}
