import { type Board, type BoardMove, PYRAMID_SIZE, type Slot } from '../../rules/index.ts';
import { type BitSet, toBitSet, countBits } from '../bit-set.ts';
import type { Budget, Outcome } from '../budget.ts';
import { groupSlotsByFamily, createRemoval } from '../families.ts';
import { ABSENT, PositionTable } from '../position-table.ts';
import { type SlotPair, computePairings } from './pairings.ts';

/** A pair with the masks that test its availability: its cards are present and their other covers are not. */
interface Candidate {
  readonly pair: SlotPair;
  readonly pyramidCards: BitSet;
  readonly reserveCards: BitSet;
  readonly pyramidCardsAndCovers: BitSet;
  readonly reserveCardsAndCovers: BitSet;
}

const toPyramidBits = (slots: readonly Slot[]): BitSet =>
  toBitSet(slots.filter((slot) => slot < PYRAMID_SIZE));
const toReserveBits = (slots: readonly Slot[]): BitSet =>
  toBitSet(slots.filter((slot) => slot >= PYRAMID_SIZE).map((slot) => slot - PYRAMID_SIZE));

function createCandidate({ rules }: Board, pair: SlotPair): Candidate {
  const cards = [pair.a, pair.b];
  const withCovers = cards.concat(rules.coveredBy[pair.a] ?? [], rules.coveredBy[pair.b] ?? []);
  return {
    pair,
    pyramidCards: toPyramidBits(cards),
    reserveCards: toReserveBits(cards),
    pyramidCardsAndCovers: toPyramidBits(withCovers),
    reserveCardsAndCovers: toReserveBits(withCovers),
  };
}

/**
 * Solves a game without a stock, where every win takes the same number of moves.
 *
 * Removing a pair earlier never loses a win, so only the choice of partners matters. If removing an available
 * pair loses, no win from this position contains that pair: its pairings are eliminated, and the branch is
 * pruned when a family has no pairing left.
 */
export function searchReserves(board: Board, budget: Budget): Outcome<BoardMove[]> {
  const { pairs, possible: allPairings } = computePairings(board);
  if (allPairings.includes(0)) return 'unwinnable';
  const candidates = pairs.map((pair) => createCandidate(board, pair));
  const lostPositions = new PositionTable();

  /** The available pair that occurs in the largest fraction of its family's remaining pairings. */
  function selectCandidate(
    pyramid: BitSet,
    reserves: BitSet,
    possible: readonly BitSet[],
  ): Candidate | undefined {
    let best: Candidate | undefined;
    let bestShare = 0;
    for (const candidate of candidates) {
      if ((pyramid & candidate.pyramidCardsAndCovers) !== candidate.pyramidCards) continue;
      if ((reserves & candidate.reserveCardsAndCovers) !== candidate.reserveCards) continue;
      const remainingPairings = possible[candidate.pair.family] ?? 0;
      const share = countBits(remainingPairings & candidate.pair.pairings) / countBits(remainingPairings);
      if (share === 1) return candidate;
      if (share > bestShare) [best, bestShare] = [candidate, share];
    }
    return best;
  }

  function search(pyramid: BitSet, reserves: BitSet, possible: BitSet[]): Outcome<BoardMove[]> {
    if ((pyramid | reserves) === 0) return [];
    if (lostPositions.get(pyramid, reserves, 0) !== ABSENT) return 'unwinnable';
    if (budget.isExhausted(lostPositions.size)) return 'unknown';

    for (;;) {
      const next = selectCandidate(pyramid, reserves, possible);
      if (!next) break;
      const { a, b, family, pairings } = next.pair;
      const remainingPairings = possible[family] ?? 0;
      const narrowed = possible.with(family, remainingPairings & pairings);
      const rest = search(pyramid ^ next.pyramidCards, reserves ^ next.reserveCards, narrowed);
      if (rest !== 'unwinnable') return rest === 'unknown' ? rest : [createRemoval(board, a, b), ...rest];
      possible[family] = remainingPairings & ~pairings;
      if (possible[family] === 0) break;
    }
    lostPositions.set(pyramid, reserves, 0, 0);
    return 'unwinnable';
  }

  const slots = groupSlotsByFamily(board).flat();
  return search(toPyramidBits(slots), toReserveBits(slots), allPairings);
}
