import { expect, test } from 'vitest';
import { findDropTarget, findNearest, findTapTarget } from './hit-testing.ts';

const dragOrigin = { x: 0, y: 0 };
const neighbour = { x: 1.06, y: 0 };
const distant = { x: 5, y: 3 };

test('a drop snaps to a target within DROP_TOLERANCE', () => {
  expect(findDropTarget(dragOrigin, { x: 4, y: 3.5 }, [neighbour, distant])).toBe(distant);
  expect(findDropTarget(dragOrigin, { x: 3.2, y: 3 }, [neighbour, distant])).toBeUndefined();
});

test('a drop nearer to its origin than to a neighbour has no target', () => {
  expect(findDropTarget(dragOrigin, { x: 0.4, y: 0 }, [neighbour])).toBeUndefined();
  expect(findDropTarget(dragOrigin, { x: 0.6, y: 0 }, [neighbour])).toBe(neighbour);
});

test('a tap within TAP_TOLERANCE of a card targets that card', () => {
  expect(findTapTarget({ x: 1.04, y: 1.6 }, [dragOrigin, neighbour])).toBe(neighbour);
  expect(findTapTarget({ x: 0.5, y: 1.8 }, [dragOrigin, neighbour])).toBeUndefined();
});

test('an arrow key prefers its own row, and stops at the edge', () => {
  const origin = { x: 0, y: 0 };
  const inRow = { x: 1, y: 0 };
  const nextRow = { x: 0.5, y: 0.5 };
  expect(findNearest(origin, [nextRow, inRow], { x: 1, y: 0 })).toBe(inRow);
  expect(findNearest(origin, [nextRow, inRow], { x: -1, y: 0 })).toBeUndefined();
  expect(findNearest(origin, [nextRow, inRow])).toBe(nextRow);
});
