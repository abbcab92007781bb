import type { RuleSet } from '../../rules/index.ts';
import { type BitSet, createLowMask, countBits, getHighestBit, isolateLowestBit } from '../bit-set.ts';
import { CardCounter } from './card-counter.ts';
import { UNREACHABLE } from './relaxed-solver.ts';
import type { Node } from './node.ts';
import type { Shape } from './shape-table.ts';
import { type ValueCounts, isAtLeast, getFieldMinimum, sumFields, listValues } from './packed-counts.ts';
import type { TalonTable } from './talon-table.ts';

/**
 * A lower bound on the moves needed to clear the pyramid, including draws and resets.
 *
 * The pyramid requires certain values from the stock. Each such card is reached either by drawing, in this pass
 * or the next, or by uncovering it in the waste, which may take additional removals. The bound is the cheapest
 * combination of the two. It ignores the order in which the cards are required and counts only the most
 * expensive uncovering, so it never overestimates.
 */
export class PyramidBound {
  private readonly rules: RuleSet;
  private readonly talons: TalonTable;
  private readonly counter: CardCounter;
  private readonly openStock: boolean;

  constructor(rules: RuleSet, talons: TalonTable) {
    this.rules = rules;
    this.talons = talons;
    this.counter = new CardCounter(rules, talons);
    this.openStock = rules.openStock;
  }

  estimateMovesLeft(node: Node, shape: Shape, minRemovals: number): number {
    const { talons } = this;
    const { talon, stock, waste } = node;

    // With draws only, each required value uses the nearest such card: in this pass, or else in the next.
    let thisPass = 0;
    let nextPass = 0;
    for (const value of (shape.requiredValues ??= this.computeRequiredValues(shape))) {
      const ahead = talons.getIndices(talon, value) & stock & ~thisPass;
      const behind = talons.getIndices(talon, value) & waste & ~nextPass;
      if (ahead !== 0) thisPass |= isolateLowestBit(ahead);
      else nextPass |= isolateLowestBit(behind);
    }

    // Only uncovering the farthest of those cards saves draws. Repeat while that can lower the bound.
    let best = UNREACHABLE;
    let removals = minRemovals;
    for (let untriedWaste = waste; (thisPass | nextPass) !== 0;) {
      const farthest = getHighestBit(nextPass === 0 ? thisPass : nextPass);
      const candidates = talons.getIndices(talon, talons.getValue(talon, farthest)) & untriedWaste;
      let cheapest = UNREACHABLE;
      let chosen = 0;
      for (const pile of talons.piles) {
        if ((candidates & pile) === 0) continue;
        const talonIndex = getHighestBit(candidates & pile);
        const cost = this.countRemovalsToUncover(node, shape, waste & pile, talonIndex);
        if (cost >= cheapest) continue;
        cheapest = cost;
        chosen = 1 << talonIndex;
      }
      if (cheapest > removals) {
        best = Math.min(best, this.countMovesWithDraws(node, shape, thisPass, nextPass, removals));
        if (cheapest >= best) return best;
        removals = cheapest;
      }
      untriedWaste ^= chosen;
      thisPass &= ~(1 << farthest);
      nextPass &= ~(1 << farthest);
    }
    return removals;
  }

  /** Each removal in a family takes one card of each value, so the stock must supply the shape's deficit. */
  private computeRequiredValues({ low, high, minRemovals }: Shape): number[] {
    return listValues(this.rules, { low: minRemovals - low, high: minRemovals - high });
  }

  /** The total removals if `pile` is uncovered down to `talonIndex`. Two cards of one pile never pair. */
  private countRemovalsToUncover(node: Node, shape: Shape, pile: BitSet, talonIndex: number): number {
    const cards = pile & ~createLowMask(talonIndex);
    const uncoveredCounts = this.counter.countCards(node.talon, cards);
    return this.hasPartners(node, shape, pile, uncoveredCounts)
      ? countBits(cards) + countRemainingRemovals(uncoveredCounts, shape)
      : UNREACHABLE;
  }

  private hasPartners(
    { talon, pairsLeft, resetsLeft }: Node,
    shape: Shape,
    pile: BitSet,
    uncoveredCounts: ValueCounts,
  ): boolean {
    const pairsOnlyWithPyramid = !this.openStock && this.talons.piles.length === 1;
    if (pairsOnlyWithPyramid)
      return isAtLeast(shape.high, uncoveredCounts.low) && isAtLeast(shape.low, uncoveredCounts.high);
    // Counting the whole pile is worth its cost only in the last pass, where it can prove a loss.
    if (resetsLeft > 0) return true;
    const { low, high } = this.counter.countCards(talon, pile);
    return (
      isAtLeast(pairsLeft - high, uncoveredCounts.low) && isAtLeast(pairsLeft - low, uncoveredCounts.high)
    );
  }

  /** The total moves for `removals` removals plus the draws that reach `thisPass` and `nextPass`. */
  private countMovesWithDraws(
    node: Node,
    shape: Shape,
    thisPass: BitSet,
    nextPass: BitSet,
    removals: number,
  ): number {
    const { talons } = this;
    const resets = nextPass === 0 ? 0 : 1;
    if (resets > node.resetsLeft) return UNREACHABLE;
    const passedNow = resets === 0 ? node.stock & createLowMask(getHighestBit(thisPass) + 1) : node.stock;
    const passedNext = node.waste & createLowMask(getHighestBit(nextPass) + 1);

    if (this.openStock) {
      // Each card leaves an open stock by a draw or a removal, and costs one move in either case.
      const passed = passedNow | passedNext;
      const moves =
        countBits(passed) + countRemainingRemovals(this.counter.countCards(node.talon, passed), shape);
      return resets + Math.max(removals, moves);
    }
    // With several piles, later moves can change the next pass's order, so only one more draw is certain.
    const drawsNext = talons.piles.length === 1 ? countBits(passedNext) : resets;
    return removals + talons.countDraws(countBits(passedNow)) + resets + drawsNext;
  }
}

/** The removals that a shape still requires after each of the stock `cards` has removed one partner from it. */
function countRemainingRemovals(cards: ValueCounts, { low, high, minRemovals }: Shape): number {
  const lowLeft = low - getFieldMinimum(low, cards.high);
  const highLeft = high - getFieldMinimum(high, cards.low);
  const pairsWithin = getFieldMinimum(getFieldMinimum(lowLeft, highLeft), low + high - minRemovals);
  return sumFields(lowLeft + highLeft - pairsWithin);
}
