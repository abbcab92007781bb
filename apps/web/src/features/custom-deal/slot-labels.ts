import { DECK_SIZE, PYRAMID_COORDINATES, PYRAMID_SIZE, type RuleSet, type Slot } from '@pyramid/core/rules';
import { m } from '@pyramid/messages';

interface SlotLocation {
  readonly area: 'pyramid' | 'reserve' | 'stock';
  /** The 1-based number of the pyramid row or the reserve. Always 1 for the stock. */
  readonly pileNumber: number;
  /** The 1-based position in the row, the reserve or the stock. */
  readonly cardNumber: number;
}

function getSlotLocation({ reserves }: RuleSet, slot: Slot): SlotLocation {
  const coordinates = PYRAMID_COORDINATES[slot];
  if (coordinates)
    return { area: 'pyramid', pileNumber: coordinates.row + 1, cardNumber: coordinates.column + 1 };
  const reserveIndex = reserves.findIndex((pile) => pile.includes(slot));
  const firstSlot = reserves[reserveIndex]?.[0];
  return firstSlot
    ? { area: 'reserve', pileNumber: reserveIndex + 1, cardNumber: slot - firstSlot + 1 }
    : { area: 'stock', pileNumber: 1, cardNumber: slot - PYRAMID_SIZE + 1 };
}

const MESSAGES_BY_AREA = {
  pyramid: { label: m.customDeal_slotPyramid, progress: m.customDeal_textProgressPyramid },
  reserve: { label: m.customDeal_slotReserve, progress: m.customDeal_textProgressReserve },
  stock: { label: m.customDeal_slotStock, progress: m.customDeal_textProgressStock },
};

/** Example: "Row 3, card 2". */
export function formatSlotLabel(rules: RuleSet, slot: Slot): string {
  const slotLocation = getSlotLocation(rules, slot);
  return MESSAGES_BY_AREA[slotLocation.area].label(slotLocation);
}

/** Describes a deck of which `count` cards are entered. Example: "4 of 52. Next comes row 3, card 2." */
export function formatEntryProgress(rules: RuleSet, count: number): string {
  if (count === 0)
    return rules.reserves.length > 0 ? m.customDeal_orderWithReserves() : m.customDeal_orderWithStock();
  if (count === DECK_SIZE) return m.customDeal_textComplete({ deckSize: DECK_SIZE });
  const slotLocation = getSlotLocation(rules, count);
  return MESSAGES_BY_AREA[slotLocation.area].progress({ ...slotLocation, count, deckSize: DECK_SIZE });
}
