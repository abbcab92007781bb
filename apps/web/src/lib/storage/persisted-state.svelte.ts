import { parseJson, readStored, writeStored } from './storage.ts';

/** A reactive value that is persisted in localStorage. */
export class PersistedState<Value extends string | boolean> {
  readonly #key: string;
  readonly #apply?: (value: Value) => void;
  #value: Value;

  /** `apply` is called with the initial value, and with every value that is set. */
  constructor(key: string, fallback: Value, apply?: (value: Value) => void) {
    const stored = parseJson(readStored(key));
    this.#key = key;
    this.#value = $state(typeof stored === typeof fallback ? (stored as Value) : fallback);
    this.#apply = apply;
    apply?.(this.current);
  }

  get current(): Value {
    return this.#value;
  }

  set current(value: Value) {
    this.#value = value;
    writeStored(this.#key, JSON.stringify(value));
    this.#apply?.(value);
  }
}
