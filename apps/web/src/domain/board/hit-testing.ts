import { CARD_HEIGHT, type Point } from './geometry.ts';

/** The maximum distance of a tap or a drop from its target, in card widths. */
const TAP_TOLERANCE = 0.3;
const DROP_TOLERANCE = 1.4;

export const getDistance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function findLowestCost<Item>(
  items: readonly Item[],
  getCost: (item: Item) => number,
  maxCost = Infinity,
): Item | undefined {
  return items.filter((item) => getCost(item) < maxCost).sort((a, b) => getCost(a) - getCost(b))[0];
}

/** Returns the nearest target. With `direction`, only targets in that direction qualify. */
export const findNearest = <Target extends Point>(
  from: Point,
  targets: readonly Target[],
  direction?: Point,
) =>
  findLowestCost(targets, (target) => {
    if (!direction) return getDistance(from, target);
    const [dx, dy] = [target.x - from.x, target.y - from.y];
    const forwardDistance = dx * direction.x + dy * direction.y;
    const lateralDistance = Math.abs(dx * direction.y - dy * direction.x);
    return forwardDistance > 0 ? forwardDistance + 2 * lateralDistance : Infinity;
  });

/** Returns the nearest card within `TAP_TOLERANCE` of `tap`. */
export const findTapTarget = <Target extends Point>(tap: Point, targets: readonly Target[]) =>
  findLowestCost(
    targets,
    ({ x, y }) =>
      Math.hypot(Math.max(x - tap.x, 0, tap.x - x - 1), Math.max(y - tap.y, 0, tap.y - y - CARD_HEIGHT)),
    TAP_TOLERANCE,
  );

/** Returns the nearest target within `DROP_TOLERANCE` of `position`, or undefined if `origin` is nearer. */
export const findDropTarget = <Target extends Point>(
  origin: Point,
  position: Point,
  targets: readonly Target[],
) =>
  findLowestCost(
    targets,
    (target) => getDistance(position, target),
    Math.min(DROP_TOLERANCE, getDistance(position, origin)),
  );
