/** A racer's score, and when it was first reached. */
export interface Standing {
  readonly fewestLeft: number;
  readonly timeMs: number;
  readonly ended: boolean;
}

const isAhead = (a: Standing, b: Standing): boolean =>
  (a.fewestLeft - b.fewestLeft || a.timeMs - b.timeMs) < 0;

/** From 1. Racers equal on score and time share a place. */
export const getPlace = (standing: Standing, standings: readonly Standing[]): number =>
  1 + standings.filter((other) => isAhead(other, standing)).length;

/** Whether all places are final. An open run can still overtake any run that has not cleared. */
export function isDecided(standings: readonly Standing[]): boolean {
  const [last, another] = standings.filter((standing) => !standing.ended);
  if (!last) return true;
  if (another) return false;
  return standings.every((other) => other === last || other.fewestLeft === 0 || isAhead(last, other));
}
