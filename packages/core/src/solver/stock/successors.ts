import { ALONE, type Board, countResetsLeft } from '../../rules/index.ts';
import { type BitSet, getLowestBit, isolateLowestBit, clearLowestBit } from '../bit-set.ts';
import { groupSlotsByFamily, getFamily } from '../families.ts';
import type { StockGame } from './game.ts';
import { Node, UNLIMITED } from './node.ts';
import type { Transitions, Shape, ShapeTable } from './shape-table.ts';
import {
  isAdvance,
  toTalonLocation,
  encodeRemoval,
  type Step,
  encodeAdvance,
  getRemovedKing,
} from './steps.ts';
import { getFamilyUnit, type PackedCounts } from './packed-counts.ts';
import { SEEN_KING, type Talon, type TalonTable } from './talon-table.ts';

export interface Visitor {
  /** `child` is a reused buffer that the next call overwrites. */
  emitChild(child: Node, shape: Shape): void;
}

/** Generates the successors of a position, omitting dominated steps. */
export class Successors {
  private readonly board: Board;
  private readonly shapes: ShapeTable;
  private readonly talons: TalonTable;
  private readonly visitor: Visitor;
  private readonly countsMoves: boolean;
  private readonly partnerByValue: readonly number[];
  private readonly familyUnitByValue: readonly PackedCounts[];
  private readonly openStock: boolean;
  private readonly child = new Node();

  constructor({ board, shapes, talons }: StockGame, visitor: Visitor, countsMoves: boolean) {
    this.board = board;
    this.shapes = shapes;
    this.talons = talons;
    this.visitor = visitor;
    this.countsMoves = countsMoves;
    this.partnerByValue = board.rules.partnerByValue;
    this.familyUnitByValue = this.partnerByValue.map((_, value) => getFamilyUnit(getFamily(board, value)));
    this.openStock = board.rules.openStock;
  }

  emitRoot(): void {
    const { board, child, talons } = this;
    child.talon = talons.first;
    child.stock = talons.firstStock;
    child.waste = talons.firstWaste;
    child.resetsLeft = Math.min(countResetsLeft(board), UNLIMITED);
    const pairsLeft = groupSlotsByFamily(board).reduce(
      (counts, slots, family) => counts + (getFamilyUnit(family) * slots.length) / 2,
      0,
    );
    this.emitChild(this.shapes.first, pairsLeft, 0);
  }

  /**
   * Emits the children of the node at `offset`. A depth-first search visits the last child first, so removals
   * are emitted after the advance.
   */
  emitChildren(offset: number, node: Node, shape: Shape, parentShape: Shape): void {
    const { child } = this;
    const transitions = this.shapes.getTransitions(shape);
    const forced = this.findForcedKing(node);
    child.parent = offset;
    if (forced === 0 && this.canAdvance(node)) this.emitAdvance(node, shape, transitions);

    child.talon = node.talon;
    child.resetsLeft = node.resetsLeft;
    child.moves = node.moves + 1;
    this.emitStockRemovals(node, shape, transitions, forced || this.getTopCards(node.stock, node.waste));
    // An advance uncovers no pyramid pair, so each such pair could have been removed before it.
    if (forced === 0 && !isAdvance(node.step)) this.emitPyramidPairs(node, transitions, parentShape);
  }

  /** If moves are not counted, removing a king is dominant, unless it changes the order of the next pass. */
  private findForcedKing({ talon, stock, waste, resetsLeft }: Node): BitSet {
    const { talons } = this;
    if (this.countsMoves || (talons.piles.length > 1 && resetsLeft > 0)) return 0;
    const kings = this.getTopCards(stock, waste) & talons.getKings(talon);
    return isolateLowestBit(kings);
  }

  private canAdvance({ talon, stock, step }: Node): boolean {
    // A deferred king is removed only to reach the card beneath it.
    if (!this.openStock) return (getRemovedKing(step) & this.talons.deferredKings) === 0;
    // Removing a king from an open stock costs the same as drawing it, and dominates it.
    return (isolateLowestBit(stock) & this.talons.getKings(talon)) === 0;
  }

  /** Draws until a new removal is possible. Also stops after a reset, so that cycles are detected. */
  private emitAdvance(node: Node, shape: Shape, transitions: Transitions): void {
    const { child, talons } = this;
    const useful =
      talons.getIndicesOfAny(node.talon, transitions.partnerValueSet) | talons.getKings(node.talon);
    const seenKings = talons.getIndices(node.talon, SEEN_KING);
    let { stock, waste, talon, resetsLeft } = node;
    let advanceCount = 0;
    let kingsTaken = 0;

    for (let found = false; !found;) {
      const drawn = talons.getNextDraw(stock);
      stock ^= drawn;
      if ((drawn & seenKings) !== 0) {
        kingsTaken++;
        continue;
      }
      advanceCount++;
      if (drawn !== 0) {
        waste |= drawn;
        const shown = this.openStock ? isolateLowestBit(stock) : drawn;
        found = (shown & useful) !== 0 || this.containsPair(talon, this.getTopCards(stock, waste));
      } else {
        if (waste === 0 || resetsLeft === 0) return;
        if (resetsLeft !== UNLIMITED) resetsLeft--;
        talon = talons.getTalonAfterReset(talon, waste);
        stock = talons.getStockAfterReset(waste);
        waste = 0;
        found = true;
      }
    }

    child.talon = talon;
    child.stock = stock;
    child.waste = waste;
    child.resetsLeft = resetsLeft;
    child.moves = node.moves + advanceCount + kingsTaken;
    this.emitChild(shape, node.pairsLeft, encodeAdvance(advanceCount));
  }

  private emitStockRemovals(node: Node, shape: Shape, transitions: Transitions, cards: BitSet): void {
    const { talons } = this;
    // A card just drawn from an open stock could have paired with the pyramid one move earlier.
    const dominatedCards = this.openStock && isAdvance(node.step) ? node.waste : 0;

    for (let tops = cards; tops !== 0; tops = clearLowestBit(tops)) {
      const talonIndex = getLowestBit(tops);
      const location = toTalonLocation(talonIndex);
      const value = talons.getValue(node.talon, talonIndex);
      const partner = this.partnerByValue[value] ?? ALONE;
      const pairsLeft = node.pairsLeft - (this.familyUnitByValue[value] ?? 0);

      if (partner === ALONE) {
        this.removeFromTalon(node, 1 << talonIndex);
        this.emitChild(shape, pairsLeft, encodeRemoval(location, location));
        continue;
      }
      const partnerSlots = clearLowestBit(tops) & talons.getIndices(node.talon, partner);
      for (let rest = partnerSlots; rest !== 0; rest = clearLowestBit(rest)) {
        this.removeFromTalon(node, (1 << talonIndex) | isolateLowestBit(rest));
        this.emitChild(shape, pairsLeft, encodeRemoval(toTalonLocation(getLowestBit(rest)), location));
      }
      if (((transitions.partnerValueSet >> value) & 1) === 0 || ((dominatedCards >> talonIndex) & 1) === 1)
        continue;
      this.removeFromTalon(node, 1 << talonIndex);
      for (const transition of transitions.singles) {
        if (transition.partner === value)
          this.emitChild(transition.to, pairsLeft, encodeRemoval(location, transition.a));
      }
    }
  }

  private emitPyramidPairs(node: Node, transitions: Transitions, parentShape: Shape): void {
    this.removeFromTalon(node, 0);
    for (const transition of transitions.pairs) {
      const step = encodeRemoval(transition.a, transition.b);
      // Two steps that were both possible commute, so only the ascending order is generated. This applies to A*
      // only: the other search orders could exhaust their budget before they reach the ascending branch.
      const isRepeat = this.countsMoves && step < node.step && (transition.covers & parentShape.cards) === 0;
      if (!isRepeat) this.emitChild(transition.to, node.pairsLeft - transition.pair, step);
    }
  }

  private getTopCards(stock: BitSet, waste: BitSet): BitSet {
    return this.talons.getTopCards(waste) | (this.openStock ? isolateLowestBit(stock) : 0);
  }

  private containsPair(talon: Talon, tops: BitSet): boolean {
    for (let rest = tops; clearLowestBit(rest) !== 0; rest = clearLowestBit(rest)) {
      const partner = this.partnerByValue[this.talons.getValue(talon, getLowestBit(rest))] ?? ALONE;
      if ((clearLowestBit(rest) & this.talons.getIndices(talon, partner)) !== 0) return true;
    }
    return false;
  }

  private removeFromTalon(node: Node, cards: BitSet): void {
    this.child.stock = node.stock & ~cards;
    this.child.waste = node.waste & ~cards;
  }

  private emitChild(shape: Shape, pairsLeft: PackedCounts, step: Step): void {
    const { child } = this;
    child.shapeId = shape.id;
    child.pairsLeft = pairsLeft;
    child.step = step;
    this.visitor.emitChild(child, shape);
  }
}
