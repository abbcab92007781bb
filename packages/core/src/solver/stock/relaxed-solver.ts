import { ABSENT, PositionTable } from '../position-table.ts';
import type { Shape, ShapeTable } from './shape-table.ts';
import { isAtLeast, getFieldMinimum, type PackedCounts, sumFields } from './packed-counts.ts';

/** Represents infinity: greater than the number of removals of any pyramid. */
export const UNREACHABLE = 100;

const ANY = 0;
const FEWEST = 1;
type SearchMode = typeof ANY | typeof FEWEST;

/**
 * A relaxation in which every stock card is always available, so the stock reduces to a pair count per family.
 * Every real win is a win of the relaxation with the same removals. A position that is lost here is therefore
 * lost, and the removal count here is an admissible bound.
 */
export class RelaxedSolver {
  private readonly shapes: ShapeTable;
  private readonly cached = new PositionTable();

  constructor(shapes: ShapeTable) {
    this.shapes = shapes;
  }

  /** Much faster than `getMinRemovals`, because it stops at the first win. */
  canClear(shape: Shape, pairsLeft: PackedCounts): boolean {
    return this.getRemovals(shape, pairsLeft, ANY) < UNREACHABLE;
  }

  /** `NEVER` if the shape cannot be cleared. */
  getMinRemovals(shape: Shape, pairsLeft: PackedCounts): number {
    return this.getRemovals(shape, pairsLeft, FEWEST);
  }

  private getRemovals(shape: Shape, pairsLeft: PackedCounts, mode: SearchMode): number {
    if (!isAtLeast(pairsLeft, shape.minRemovals)) return UNREACHABLE;
    if (shape.cards === 0) return 0;
    // Clamping to the pairs that the shape can use lets equivalent positions share a cache entry.
    const usable = getFieldMinimum(pairsLeft, shape.maxRemovals);
    const cached = this.cached.get(shape.id, usable, mode);
    return cached === ABSENT ? this.computeRemovals(shape, usable, mode) : cached;
  }

  /** A single without a partner in the stock needs no check: `pairsLeft` is then too low for the next shape. */
  private computeRemovals(shape: Shape, pairsLeft: PackedCounts, mode: SearchMode): number {
    const targetRemovals = mode === ANY ? UNREACHABLE - 1 : sumFields(shape.minRemovals);
    let best = UNREACHABLE;
    for (const transition of this.shapes.getTransitions(shape).all) {
      best = Math.min(best, 1 + this.getRemovals(transition.to, pairsLeft - transition.pair, mode));
      if (best <= targetRemovals) break;
    }
    this.cached.set(shape.id, pairsLeft, mode, best);
    return best;
  }
}
