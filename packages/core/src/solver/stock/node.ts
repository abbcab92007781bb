import type { BitSet } from '../bit-set.ts';
import type { Step } from './steps.ts';
import type { PackedCounts } from './packed-counts.ts';
import type { Talon } from './talon-table.ts';

/** The null node offset. */
export const NONE = -1;

/** The value of `resetsLeft` for unlimited passes. It exceeds every finite value and fits in two bits. */
export const UNLIMITED = 3;

/** A position and the step that reached it. A search reuses two instances; `Frontier` stores the rest packed. */
export class Node {
  shapeId = 0;
  talon: Talon = 0;
  stock: BitSet = 0;
  waste: BitSet = 0;
  resetsLeft = 0;
  /** By family, counting the pyramid, the stock and the waste. */
  pairsLeft: PackedCounts = 0;
  /** The move count since the start of the search, excluding the pyramid's kings. */
  moves = 0;
  step: Step = 0;
  parent = NONE;
}
