import { PRESETS, getRuleSet, VARIANT_IDS } from '@pyramid/core/rules';
import { describe, expect, test } from 'vitest';
import { CARD_HEIGHT, computeLayout, type Point, getPyramidCells, MIN_ROW_STEP } from './geometry.ts';

const EPSILON = 1e-9;
const SMALL_PHONE_BOX = { width: 348, height: 440 };
const BOXES = [
  SMALL_PHONE_BOX,
  { width: 378, height: 716 },
  { width: 612, height: 374 },
  { width: 1392, height: 760 },
  { width: 160, height: 160 },
];

const isOverlapping = (a: Point, b: Point): boolean =>
  Math.abs(a.x - b.x) < 1 - EPSILON && Math.abs(a.y - b.y) < CARD_HEIGHT - EPSILON;

describe.each([...VARIANT_IDS, ...PRESETS])('%s', (id) => {
  const rules = getRuleSet(id);

  test('cards are 40 px wide on a small phone', () => {
    expect(computeLayout(rules, SMALL_PHONE_BOX).cardWidthPx).toBeGreaterThanOrEqual(40);
  });

  test.each(BOXES)('in $width by $height, every card is within the box and every rank is visible', (box) => {
    const { tableau, stock, cardWidthPx } = computeLayout(rules, box);
    const positions = [...new Set([...tableau, ...(stock ? [stock.pile, ...stock.waste] : [])])];
    positions.forEach((position, index) => {
      expect(Math.min(position.x, position.y)).toBeGreaterThanOrEqual(0);
      expect((position.x + 1) * cardWidthPx).toBeLessThanOrEqual(box.width + EPSILON);
      expect((position.y + CARD_HEIGHT) * cardWidthPx).toBeLessThanOrEqual(box.height + EPSILON);
      for (const above of positions.slice(index + 1).filter((other) => isOverlapping(position, other))) {
        expect(above.y - position.y).toBeGreaterThanOrEqual(MIN_ROW_STEP - EPSILON);
      }
    });
  });

  test('a card overlaps each of its covers', () => {
    const { tableau } = computeLayout(rules, SMALL_PHONE_BOX);
    rules.coveredBy.forEach((covers, slot) => {
      for (const cover of covers)
        expect(isOverlapping(tableau[slot] as Point, tableau[cover] as Point)).toBe(true);
    });
  });
});

test('relaxed is a stepped pyramid, tallest in the middle', () => {
  const cells = getPyramidCells(getRuleSet('relaxed'));
  const heights = [0, 1, 2, 3, 4, 5, 6].map((column) => cells.filter(({ x }) => x === column).length);
  expect(heights).toEqual([2, 4, 6, 7, 5, 3, 1]);
});
