/** A card's index in the deck. For a face-up card it also identifies its position in the tableau. */
export type Slot = number;

/** A set of slots as the 52 low bits of a number, so that it is cheap to copy, compare and send. */
export type SlotSet = number;

export const PYRAMID_ROWS = 7;
export const PYRAMID_SIZE = 28;

export const getSlot = (row: number, column: number): Slot => (row * (row + 1)) / 2 + column;

export const getSlotRange = (first: Slot, end: Slot): Slot[] =>
  Array.from({ length: end - first }, (_, offset) => first + offset);

/** The row and column of each pyramid slot, counted from 0 at the apex. */
export const PYRAMID_COORDINATES: readonly { readonly row: number; readonly column: number }[] = getSlotRange(
  0,
  PYRAMID_ROWS,
).flatMap((row) => getSlotRange(0, row + 1).map((column) => ({ row, column })));

// Bitwise operators truncate to 32 bits, so the upper slots are first shifted down by division.
export const hasSlot = (set: SlotSet, slot: Slot): boolean =>
  (((slot < 32 ? set : set / 2 ** 32) >>> (slot % 32)) & 1) === 1;

/** `slot` must not be in the set yet. */
export const addSlot = (set: SlotSet, slot: Slot): SlotSet => set + 2 ** slot;

export const maskSlotsBelow = (set: SlotSet, end: Slot): SlotSet => set % 2 ** end;
