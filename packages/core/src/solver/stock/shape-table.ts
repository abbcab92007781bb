import { ALONE, type Board, isRemoved, PYRAMID_SIZE, type Slot, getSlotRange } from '../../rules/index.ts';
import {
  type BitSet,
  toBitSet,
  countBits,
  getLowestBit,
  isolateLowestBit,
  clearLowestBit,
} from '../bit-set.ts';
import { canPairSlots } from '../covers.ts';
import { getFamily, getSlotValues } from '../families.ts';
import { ABSENT, PositionTable } from '../position-table.ts';
import { type ValueCounts, getFamilyUnit, type PackedCounts } from './packed-counts.ts';

/**
 * The remaining cards of the pyramid. A shape has no available king: removing one immediately is always optimal,
 * so the searches neither generate nor count those moves.
 */
export interface Shape extends ValueCounts {
  readonly id: number;
  readonly cards: BitSet;
  /** By family, the minimum and maximum number of moves that remove the shape's cards. */
  readonly minRemovals: PackedCounts;
  readonly maxRemovals: PackedCounts;
  /** Computed lazily, because many shapes are pruned by their counts alone. */
  transitions: Transitions | undefined;
  /** Computed lazily: the values that the stock must supply under any pairing, one entry per card. */
  requiredValues: readonly number[] | undefined;
}

export interface Transitions {
  /** Pairs within the pyramid. */
  readonly pairs: readonly Transition[];
  /** Available cards, which need a partner from the stock. */
  readonly singles: readonly Transition[];
  /** `pairs`, which remove more cards per move, followed by `singles`. */
  readonly all: readonly Transition[];
  /** The values that the singles pair with. */
  readonly partnerValueSet: BitSet;
}

/** The removal of one or two cards from a shape. */
export interface Transition {
  readonly a: Slot;
  readonly b: Slot;
  readonly cards: BitSet;
  /** The covers that must be removed before this transition is possible. */
  readonly covers: BitSet;
  /** The value that `a` pairs with. */
  readonly partner: number;
  /** A count of one in the family of the cards. */
  readonly pair: PackedCounts;
  readonly to: Shape;
}

const SLOTS = getSlotRange(0, PYRAMID_SIZE);
const MAX_PAIRS_PER_FAMILY = 4;

/** The shapes of one deal, each built on first use and cached. */
export class ShapeTable {
  readonly first: Shape;
  private readonly all: Shape[] = [];
  private readonly ids = new PositionTable();
  private readonly minRemovalsByCards = new PositionTable();
  private readonly covers: readonly BitSet[];
  private readonly partnerValues: readonly number[];
  private readonly families: readonly number[];
  /** By slot, the pyramid cards that it could ever pair with. */
  private readonly partnerSlots: readonly BitSet[];
  private readonly lowCards: BitSet;
  private readonly cardsByFamily: BitSet[] = [];

  constructor(board: Board) {
    const { rules } = board;
    const values = getSlotValues(board).slice(0, PYRAMID_SIZE);
    this.covers = rules.coveredBy.map(toBitSet);
    this.partnerValues = values.map((value) => rules.partnerByValue[value] ?? ALONE);
    this.families = values.map((value) => getFamily(board, value));
    this.lowCards = toBitSet(SLOTS.filter((slot) => values[slot] === this.families[slot]));
    this.partnerSlots = this.partnerValues.map((partner, a) =>
      toBitSet(SLOTS.filter((b) => a !== b && values[b] === partner && canPairSlots(rules, a, b))),
    );
    for (let family = 0; family <= Math.max(...this.families); family++) {
      this.cardsByFamily.push(toBitSet(SLOTS.filter((slot) => this.families[slot] === family)));
    }
    this.first = this.internShape(toBitSet(SLOTS.filter((slot) => !isRemoved(board, slot))));
  }

  getById(id: number): Shape {
    return this.all[id] ?? this.first;
  }

  getTransitions(shape: Shape): Transitions {
    return (shape.transitions ??= this.computeTransitions(shape.cards));
  }

  private computeTransitions(cards: BitSet): Transitions {
    const pairs: Transition[] = [];
    const singles: Transition[] = [];
    let partnerValueSet = 0;
    for (let rest = cards; rest !== 0; rest = clearLowestBit(rest)) {
      const a = getLowestBit(rest);
      if ((this.getCovers(a) & cards) !== 0) continue;
      singles.push(this.createTransition(cards, a, a));
      partnerValueSet |= 1 << (this.partnerValues[a] ?? 0);
      // A card's covers have higher slots, so scanning only lower slots also finds each covering match.
      for (
        let partnerSlots = (this.partnerSlots[a] ?? 0) & (cards ^ rest);
        partnerSlots !== 0;
        partnerSlots = clearLowestBit(partnerSlots)
      ) {
        const b = getLowestBit(partnerSlots);
        if ((this.getCovers(b) & cards & ~(1 << a)) === 0) pairs.push(this.createTransition(cards, a, b));
      }
    }
    return { pairs, singles, all: pairs.concat(singles), partnerValueSet };
  }

  private createTransition(from: BitSet, a: Slot, b: Slot): Transition {
    const cards = (1 << a) | (1 << b);
    return {
      a,
      b,
      cards,
      covers: (this.getCovers(a) | this.getCovers(b)) & ~cards,
      partner: this.partnerValues[a] ?? 0,
      pair: getFamilyUnit(this.families[a] ?? 0),
      to: this.internShape(from ^ cards),
    };
  }

  private getCovers(slot: Slot): BitSet {
    return this.covers[slot] ?? 0;
  }

  private internShape(cards: BitSet): Shape {
    for (let kings = cards & (this.cardsByFamily[ALONE] ?? 0); kings !== 0; kings = clearLowestBit(kings)) {
      if ((this.getCovers(getLowestBit(kings)) & cards) === 0)
        return this.internShape(cards ^ isolateLowestBit(kings));
    }
    const id = this.ids.get(cards, 0, 0);
    if (id !== ABSENT) return this.getById(id);

    let low = 0;
    let high = 0;
    let minRemovals = 0;
    let maxRemovals = 0;
    for (let family = ALONE + 1; family < this.cardsByFamily.length; family++) {
      const members = cards & (this.cardsByFamily[family] ?? 0);
      low += getFamilyUnit(family) * countBits(members & this.lowCards);
      high += getFamilyUnit(family) * countBits(members & ~this.lowCards);
      minRemovals += getFamilyUnit(family) * this.computeMinRemovals(members);
      maxRemovals += getFamilyUnit(family) * Math.min(countBits(members), MAX_PAIRS_PER_FAMILY);
    }
    const shape = {
      id: this.all.length,
      cards,
      low,
      high,
      minRemovals,
      maxRemovals,
      transitions: undefined,
      requiredValues: undefined,
    };
    this.ids.set(cards, 0, 0, shape.id);
    this.all.push(shape);
    return shape;
  }

  /** For cards of one family: a maximum matching among them, plus one removal for each unmatched card. */
  private computeMinRemovals(cards: BitSet): number {
    if (cards === 0) return 0;
    let fewest = this.minRemovalsByCards.get(cards, 0, 0);
    if (fewest !== ABSENT) return fewest;

    const rest = clearLowestBit(cards);
    fewest = 1 + this.computeMinRemovals(rest);
    for (
      let partnerSlots = (this.partnerSlots[getLowestBit(cards)] ?? 0) & rest;
      partnerSlots !== 0;
      partnerSlots = clearLowestBit(partnerSlots)
    ) {
      fewest = Math.min(fewest, 1 + this.computeMinRemovals(rest ^ isolateLowestBit(partnerSlots)));
    }
    this.minRemovalsByCards.set(cards, 0, 0, fewest);
    return fewest;
  }
}
