import { ALONE, type Board, DECK_SIZE, isRemoved, PYRAMID_SIZE, getSlotRange } from '../../rules/index.ts';
import {
  type BitSet,
  createLowMask,
  toBitSet,
  countBits,
  getHighestBit,
  getLowestBit,
  clearLowestBit,
} from '../bit-set.ts';
import { getSlotValues } from '../families.ts';
import { ABSENT, doubleCapacity, PositionTable } from '../position-table.ts';

/**
 * The id of an order of the stock's values at the start of a pass. A card's talon index is its index in that
 * order. The state of a pass is two sets of talon indices: the stock and the waste.
 */
export type Talon = number;

/** The value of a deferred king that has been drawn once. */
export const SEEN_KING = 0;

const TALON_INDICES = getSlotRange(0, DECK_SIZE - PYRAMID_SIZE);

// A talon's record: the set of indices of each value, then the value at each index, four bits each.
const VALUES_OFFSET = 14;
const RECORD_WORDS = VALUES_OFFSET + TALON_INDICES.length / 8;

/** Interns every stock order that occurs in one deal, and maps its cards to the waste piles. */
export class TalonTable {
  readonly first: Talon;
  readonly firstStock: BitSet;
  readonly firstWaste: BitSet;
  /** For each waste pile, the talon indices that are dealt to it. */
  readonly piles: readonly BitSet[];
  /**
   * With one waste pile and a closed stock, removing a king when it is drawn costs a move, and helps only if a
   * card below it is needed or it would be drawn again. The search therefore does not branch: it leaves the king
   * and adds the move when either case occurs, as if the king had been removed immediately.
   */
  readonly deferredKings: BitSet;
  private readonly kingValues: BitSet;
  /** With one waste pile, the talon of every pass after this one. */
  private readonly nextPassTalon: Talon;
  private readonly ids = new PositionTable();
  private records = new Int32Array(4 * RECORD_WORDS);
  /** The offset of the pending record. */
  private pendingOffset = 0;

  constructor(board: Board) {
    const { talon, drawnCount, rules } = board;
    this.piles = getSlotRange(0, rules.wastePiles).map((pile) =>
      toBitSet(TALON_INDICES.filter((talonIndex) => talonIndex % rules.wastePiles === pile)),
    );
    const present = toBitSet(
      talon.flatMap((slot, talonIndex) => (isRemoved(board, slot) ? [] : [talonIndex])),
    );
    this.firstStock = present & ~createLowMask(drawnCount);
    this.firstWaste = present & createLowMask(drawnCount);
    this.kingValues = toBitSet(
      getSlotRange(1, VALUES_OFFSET).filter((value) => rules.partnerByValue[value] === ALONE),
    );

    const valueBySlot = getSlotValues(board);
    const values = talon.map((slot) => valueBySlot[slot] ?? 0);
    values.forEach((value, talonIndex) => this.writePendingValue(talonIndex, value));
    this.first = this.intern();

    const canDefer = rules.wastePiles === 1 && !rules.openStock;
    this.deferredKings = canDefer ? this.firstStock & this.getIndicesOfAny(this.first, this.kingValues) : 0;
    values.forEach((value, talonIndex) =>
      this.writePendingValue(talonIndex, (this.deferredKings >> talonIndex) & 1 ? SEEN_KING : value),
    );
    this.nextPassTalon = this.intern();
  }

  getValue(talon: Talon, talonIndex: number): number {
    return ((this.records[talon + VALUES_OFFSET + (talonIndex >> 3)] ?? 0) >> ((talonIndex & 7) << 2)) & 15;
  }

  getIndices(talon: Talon, value: number): BitSet {
    return this.records[talon + value] ?? 0;
  }

  getIndicesOfAny(talon: Talon, values: BitSet): BitSet {
    let indices = 0;
    for (let rest = values; rest !== 0; rest = clearLowestBit(rest))
      indices |= this.getIndices(talon, getLowestBit(rest));
    return indices;
  }

  /** The talon indices of the cards that are removed alone, excluding `deferredKings`. */
  getKings(talon: Talon): BitSet {
    return this.getIndicesOfAny(talon, this.kingValues) & ~this.deferredKings;
  }

  countDraws(cardCount: number): number {
    return Math.ceil(cardCount / this.piles.length);
  }

  /** The cards that the next draw moves to the waste. */
  getNextDraw(stock: BitSet): BitSet {
    let rest = stock;
    for (let pile = 0; pile < this.piles.length; pile++) rest = clearLowestBit(rest);
    return stock ^ rest;
  }

  getTopCards(waste: BitSet): BitSet {
    let tops = 0;
    for (const pile of this.piles) if ((waste & pile) !== 0) tops |= 1 << getHighestBit(waste & pile);
    return tops;
  }

  /** A single pile keeps its order, so its cards keep their indices. Several piles are renumbered. */
  getStockAfterReset(waste: BitSet): BitSet {
    return this.piles.length === 1 ? waste : createLowMask(countBits(waste));
  }

  getTalonAfterReset(talon: Talon, waste: BitSet): Talon {
    if (this.piles.length === 1) return this.nextPassTalon;
    let talonIndex = 0;
    for (let pile = this.piles.length - 1; pile >= 0; pile--) {
      for (let cards = waste & (this.piles[pile] ?? 0); cards !== 0; cards = clearLowestBit(cards)) {
        this.writePendingValue(talonIndex++, this.getValue(talon, getLowestBit(cards)));
      }
    }
    return this.intern();
  }

  private writePendingValue(talonIndex: number, value: number): void {
    const { records, pendingOffset } = this;
    const word = pendingOffset + VALUES_OFFSET + (talonIndex >> 3);
    records[word] = (records[word] ?? 0) | (value << ((talonIndex & 7) << 2));
    records[pendingOffset + value] = (records[pendingOffset + value] ?? 0) | (1 << talonIndex);
  }

  /** Commits the pending record, or returns the id of an equal existing one. */
  private intern(): Talon {
    const { records, pendingOffset } = this;
    const a = records[pendingOffset + VALUES_OFFSET] ?? 0;
    const b = records[pendingOffset + VALUES_OFFSET + 1] ?? 0;
    const c = records[pendingOffset + VALUES_OFFSET + 2] ?? 0;
    const cached = this.ids.get(a, b, c);
    if (cached !== ABSENT) {
      records.fill(0, pendingOffset, pendingOffset + RECORD_WORDS);
      return cached;
    }
    this.ids.set(a, b, c, pendingOffset);
    this.pendingOffset += RECORD_WORDS;
    if (this.pendingOffset === records.length) this.records = doubleCapacity(records);
    return pendingOffset;
  }
}
