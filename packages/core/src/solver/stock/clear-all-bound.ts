import type { RuleSet } from '../../rules/index.ts';
import { type BitSet, countBits } from '../bit-set.ts';
import { CardCounter } from './card-counter.ts';
import { UNREACHABLE } from './relaxed-solver.ts';
import type { Node } from './node.ts';
import { getFieldMinimum, sumFields } from './packed-counts.ts';
import type { TalonTable } from './talon-table.ts';

/**
 * A lower bound on the moves needed to clear all 52 cards: the exact number of removals, plus the unavoidable
 * draws and resets.
 */
export class ClearAllBound {
  private readonly talons: TalonTable;
  private readonly counter: CardCounter;
  private readonly openStock: boolean;

  constructor(rules: RuleSet, talons: TalonTable) {
    this.talons = talons;
    this.counter = new CardCounter(rules, talons);
    this.openStock = rules.openStock;
  }

  estimateMovesLeft(node: Node): number {
    const { talons, openStock } = this;
    const { talon, stock, waste, pairsLeft, resetsLeft } = node;
    const removals = sumFields(pairsLeft) + countBits((stock | waste) & talons.getKings(talon));
    // A closed stock must be drawn completely. With an open stock, a pair within it requires one draw.
    const draws = openStock ? this.countForcedPairs(node, stock) : talons.countDraws(countBits(stock));

    // Two cards of one pile are never available together, so such a pair requires another pass.
    const wasteCards = openStock ? waste : waste | stock;
    let stacked = 0;
    for (const pile of talons.piles)
      stacked = Math.max(stacked, this.countForcedPairs(node, wasteCards & pile));
    if (stacked === 0) return removals + draws;
    if (resetsLeft === 0) return UNREACHABLE;
    return removals + draws + 1 + (openStock ? stacked : talons.countDraws(2 * stacked));
  }

  /** The number of pairs that `cards` must form among themselves because no other partners remain. */
  private countForcedPairs({ talon, pairsLeft }: Node, cards: BitSet): number {
    const { low, high } = this.counter.countCards(talon, cards);
    return sumFields(high - getFieldMinimum(high, pairsLeft - low));
  }
}
