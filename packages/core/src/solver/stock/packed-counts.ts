import { ALONE, type Mechanics } from '../../rules/index.ts';

/** A number from 0 to 7 for each family, four bits each, so that one subtraction compares them all. */
export type PackedCounts = number;

/** Card counts by family, separately for the family's lower value and its higher value. */
export interface ValueCounts {
  readonly low: PackedCounts;
  readonly high: PackedCounts;
}

/** The top bit of each field. It stays set after a subtraction exactly if the field did not borrow. */
const GUARDS = 0x8888888;
const FIELD = 7;

/** A count of one in the field of `family`. The family `ALONE` has no field. */
export const getFamilyUnit = (family: number): PackedCounts =>
  family === ALONE ? 0 : 1 << (4 * (family - 1));

export const isAtLeast = (a: PackedCounts, b: PackedCounts): boolean =>
  (((a | GUARDS) - b) & GUARDS) === GUARDS;

/** The field-wise minimum. */
export function getFieldMinimum(a: PackedCounts, b: PackedCounts): PackedCounts {
  const minimumMask = ((((a | GUARDS) - b) & GUARDS) >> 3) * FIELD;
  return (b & minimumMask) | (a & ~minimumMask);
}

export const sumFields = (counts: PackedCounts): number =>
  Math.imul((counts & 0x0f0f0f0f) + ((counts >> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;

/** Indexed by value: the counts of a single card of that value. */
export const buildCountsByValue = ({ partnerByValue }: Mechanics): ValueCounts[] =>
  partnerByValue.map((partner, value) =>
    value < partner ? { low: getFamilyUnit(value), high: 0 } : { low: 0, high: getFamilyUnit(partner) },
  );

/** Expands counts into a list with one value per card. */
export function listValues({ partnerByValue }: Mechanics, { low, high }: ValueCounts): number[] {
  const values: number[] = [];
  partnerByValue.forEach((partner, value) => {
    const field =
      value < partner ? low & (FIELD * getFamilyUnit(value)) : high & (FIELD * getFamilyUnit(partner));
    for (let count = sumFields(field); count > 0; count--) values.push(value);
  });
  return values;
}
