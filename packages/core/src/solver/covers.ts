import type { Mechanics, Slot } from '../rules/index.ts';

type Covers = Mechanics['coveredBy'];

/** All rule sets of a variant share one `coveredBy` array, so this cache has one entry per layout. */
const blockersByCovers = new WeakMap<Covers, readonly ReadonlySet<Slot>[]>();

/** Whether `upper` covers `lower`, directly or transitively. */
const isCovering = (rules: Mechanics, upper: Slot, lower: Slot): boolean =>
  getBlockers(rules)[lower]?.has(upper) ?? false;

/** The number of slots that `upper` covers, directly or transitively. */
export const countCoveredSlots = (rules: Mechanics, upper: Slot): number =>
  getBlockers(rules).filter((blockers) => blockers.has(upper)).length;

function getBlockers({ coveredBy }: Mechanics): readonly ReadonlySet<Slot>[] {
  let blockers = blockersByCovers.get(coveredBy);
  if (!blockers) blockersByCovers.set(coveredBy, (blockers = computeBlockers(coveredBy)));
  return blockers;
}

/** Whether two slots can ever be removed in one move. If one covers the other, only a covering match can. */
export const canPairSlots = (rules: Mechanics, a: Slot, b: Slot): boolean =>
  !preventsPairing(rules, a, b) && !preventsPairing(rules, b, a);

const preventsPairing = (rules: Mechanics, upper: Slot, lower: Slot): boolean =>
  isCovering(rules, upper, lower) && !(rules.coveringMatch && rules.coveredBy[lower]?.includes(upper));

function computeBlockers(coveredBy: Covers): Set<Slot>[] {
  return coveredBy.map((covers) => {
    const blockers = new Set(covers);
    // Set iteration also visits the elements added during the loop.
    for (const blocker of blockers) for (const cover of coveredBy[blocker] ?? []) blockers.add(cover);
    return blockers;
  });
}
