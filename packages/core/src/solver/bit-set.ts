/** A set of integers below 30, one bit each, so that it stays an unboxed integer in every engine. */
export type BitSet = number;

export const toBitSet = (members: readonly number[]): BitSet =>
  members.reduce((bits, member) => bits | (1 << member), 0);

export const createLowMask = (end: number): BitSet => (1 << end) - 1;

/** -1 for the empty set. */
export const getHighestBit = (bits: BitSet): number => 31 - Math.clz32(bits);

/** The set that contains only the lowest member, or the empty set. */
export const isolateLowestBit = (bits: BitSet): BitSet => bits & ~(bits - 1);

/** -1 for the empty set. */
export const getLowestBit = (bits: BitSet): number => getHighestBit(isolateLowestBit(bits));

export const clearLowestBit = (bits: BitSet): BitSet => bits & (bits - 1);

export function countBits(bits: BitSet): number {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
