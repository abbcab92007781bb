import { ALONE, type Board, type Slot } from '../../rules/index.ts';
import type { BitSet } from '../bit-set.ts';
import { canPairSlots } from '../covers.ts';
import { groupSlotsByFamily, getSlotValues } from '../families.ts';

/**
 * Two slots that can be removed together, or one slot twice for a card that is removed alone. A pairing is a
 * partition of a family into such pairs. There are at most 4! = 24, so a set of them fits in one word.
 */
export interface SlotPair {
  readonly a: Slot;
  readonly b: Slot;
  readonly family: number;
  /** The pairings of the family that contain this pair. */
  pairings: BitSet;
}

export interface Pairings {
  readonly pairs: readonly SlotPair[];
  /** By family, the set of all pairings. An empty set means that the family cannot be cleared. */
  readonly possible: BitSet[];
}

export function computePairings(board: Board): Pairings {
  const values = getSlotValues(board);
  const canPair = (a: Slot, b: Slot): boolean => {
    const partner = board.rules.partnerByValue[values[a] ?? 0];
    return a === b ? partner === ALONE : a < b && partner === values[b] && canPairSlots(board.rules, a, b);
  };

  const pairs: SlotPair[] = [];
  const possible = groupSlotsByFamily(board).map((slots, family) => {
    const first = pairs.length;
    for (const a of slots)
      for (const b of slots) if (canPair(a, b)) pairs.push({ a, b, family, pairings: 0 });
    return numberPairings(slots, pairs.slice(first));
  });
  return { pairs: pairs.filter((pair) => pair.pairings !== 0), possible };
}

/** Assigns a bit to each pairing of `slots`, and sets it in the `pairings` of each pair that it contains. */
function numberPairings(slots: readonly Slot[], pairs: readonly SlotPair[]): BitSet {
  let count = 0;
  const enumeratePairings = (unpaired: readonly Slot[]): BitSet => {
    if (unpaired.length === 0) return 1 << count++;
    let found = 0;
    for (const pair of pairs) {
      if (pair.a !== unpaired[0] || !unpaired.includes(pair.b)) continue;
      const pairings = enumeratePairings(unpaired.filter((slot) => slot !== pair.a && slot !== pair.b));
      pair.pairings |= pairings;
      found |= pairings;
    }
    return found;
  };
  return enumeratePairings(slots);
}
