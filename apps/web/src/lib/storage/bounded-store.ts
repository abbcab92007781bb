import { parseJson, readStored, writeStored } from './storage.ts';

export type Fields = Readonly<Record<string, unknown>>;

interface BoundedStoreOptions<Entry> {
  readonly key: string;
  /** Beyond this count, the least recently written entries are evicted. */
  readonly capacity: number;
  /** Returns undefined unless `fields` is a valid entry. */
  readonly parse: (fields: Fields) => Entry | undefined;
}

/** A bounded list in localStorage, newest first. Entries that `parse` rejects are skipped but not deleted. */
export class BoundedStore<Entry extends { readonly id: string }> {
  readonly #options: BoundedStoreOptions<Entry>;
  /** Caches the last `put`, because `find` runs on every move and `parse` may replay a whole game. */
  #lastWrite?: { readonly text: string; readonly entry: Entry };

  constructor(options: BoundedStoreOptions<Entry>) {
    this.#options = options;
  }

  getAll(): Entry[] {
    return this.#readEntries().flatMap((fields) => this.#options.parse(fields) ?? []);
  }

  find(id: string): Entry | undefined {
    if (this.#lastWrite?.entry.id === id && this.#lastWrite.text === readStored(this.#options.key))
      return this.#lastWrite.entry;
    const fields = this.#readEntries().find((entry) => entry.id === id);
    return fields && this.#options.parse(fields);
  }

  put(entry: Entry): void {
    const otherEntries = this.#readEntries().filter(({ id }) => id !== entry.id);
    this.#lastWrite = {
      text: JSON.stringify([entry, ...otherEntries].slice(0, this.#options.capacity)),
      entry,
    };
    writeStored(this.#options.key, this.#lastWrite.text);
  }

  remove(id: string): void {
    const entries = this.#readEntries();
    const otherEntries = entries.filter((entry) => entry.id !== id);
    if (otherEntries.length < entries.length) writeStored(this.#options.key, JSON.stringify(otherEntries));
  }

  #readEntries(): Fields[] {
    const list = parseJson(readStored(this.#options.key));
    return Array.isArray(list) ? list.map((entry: object) => ({ ...entry })) : [];
  }
}
