import { hasStock, PYRAMID_COORDINATES, PYRAMID_ROWS, type RuleSet, getSlotRange } from '@pyramid/core/rules';

/** A card's top left corner. Lengths here are in card widths unless their name says otherwise. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Arrangement extends Size {
  /** Indexed by slot, for the pyramid and any reserves. */
  readonly tableau: readonly Point[];
  readonly stock?: StockPositions;
  /** The position of each pile's placeholder, which is visible when the pile is empty. */
  readonly bases: readonly Point[];
}

interface StockPositions {
  readonly pile: Point;
  /** The position of the draw button. It equals `pile` unless the rules have `openStock`. */
  readonly turn: Point;
  readonly waste: readonly Point[];
}

export interface Layout extends Arrangement {
  readonly cardWidthPx: number;
}

export const CARD_HEIGHT = 1.4;
/** The minimum visible height of a covered card: the strip that contains its rank. */
export const MIN_ROW_STEP = 0.5;
const LARGER_ROW_STEPS = [0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95];
const MAX_CARD_WIDTH_PX = 128;
const CARD_GAP = 0.06;
const PILE_GAP = 0.24;
const GAP_BESIDE = 0.4;
const GAP_BELOW_IN_STEPS = 0.65;
const PASSES_CAPTION_HEIGHT = 0.3;
const COLUMN_PITCH = 1 + CARD_GAP;
const PYRAMID_WIDTH = PYRAMID_ROWS * COLUMN_PITCH - CARD_GAP;

/** The position of the stock and waste, or of the reserves, relative to the pyramid. */
type Side = 'below' | 'beside';

/**
 * Returns the layout with the largest cards that fit `boxPx`, then with the largest row step that still fits.
 */
export function computeLayout(rules: RuleSet, boxPx: Size, { leftHanded = false } = {}): Layout {
  const buildCandidate = (side: Side, rowStep: number) => buildArrangement(rules, side, rowStep, leftHanded);
  const getMaxCardWidth = (side: Side): number => {
    const { width, height } = buildCandidate(side, MIN_ROW_STEP);
    return Math.min(boxPx.width / width, boxPx.height / height, MAX_CARD_WIDTH_PX);
  };
  const side = getMaxCardWidth('beside') > getMaxCardWidth('below') ? 'beside' : 'below';
  const cardWidthPx = getMaxCardWidth(side);

  const tallestFit = LARGER_ROW_STEPS.map((rowStep) => buildCandidate(side, rowStep)).findLast(
    ({ height }) => height * cardWidthPx <= boxPx.height,
  );
  return { ...(tallestFit ?? buildCandidate(side, MIN_ROW_STEP)), cardWidthPx };
}

function buildArrangement(rules: RuleSet, side: Side, rowStep: number, leftHanded: boolean): Arrangement {
  const pyramid = { width: PYRAMID_WIDTH, height: (PYRAMID_ROWS - 1) * rowStep + CARD_HEIGHT };
  const piles = buildPileGrid(rules, side, rowStep);
  const isBelow = side === 'below';
  const width = isBelow ? Math.max(pyramid.width, piles.width) : pyramid.width + GAP_BESIDE + piles.width;
  const height = isBelow
    ? pyramid.height + GAP_BELOW_IN_STEPS * rowStep + piles.height
    : Math.max(pyramid.height, piles.height);

  const pyramidOrigin = isBelow
    ? { x: (width - pyramid.width) / 2, y: 0 }
    : { x: leftHanded ? width - pyramid.width : 0, y: (height - pyramid.height) / 2 };
  const pilesOrigin = isBelow
    ? { x: leftHanded && hasStock(rules) ? 0 : (width - piles.width) / 2, y: height - piles.height }
    : { x: leftHanded ? 0 : width - piles.width, y: (height - piles.height) / 2 };
  const getPilePosition = (index: number): Point => addPoints(pilesOrigin, piles.getCellPosition(index));

  const tableau = [
    ...getPyramidCells(rules).map(({ x, y }) =>
      addPoints(pyramidOrigin, { x: x * COLUMN_PITCH, y: y * rowStep }),
    ),
    ...rules.reserves.flatMap((pile, index) =>
      pile.map((_, level) => addPoints(getPilePosition(index), { x: 0, y: level * rowStep })),
    ),
  ];
  const turnIndex = rules.openStock ? 1 : 0;
  const waste = getSlotRange(1, 1 + rules.wastePiles).map((index) => getPilePosition(turnIndex + index));
  const stock = hasStock(rules)
    ? { pile: getPilePosition(0), turn: getPilePosition(turnIndex), waste }
    : undefined;
  const bases = stock ? [stock.pile, ...waste] : rules.reserves.map((_, index) => getPilePosition(index));
  return { width, height, tableau, stock, bases };
}

function buildPileGrid(
  rules: RuleSet,
  side: Side,
  rowStep: number,
): Size & { getCellPosition: (index: number) => Point } {
  const { count, gap, height } = hasStock(rules)
    ? {
        count: 1 + rules.wastePiles + (rules.openStock ? 1 : 0),
        gap: PILE_GAP,
        height: CARD_HEIGHT + (rules.passes < Infinity ? PASSES_CAPTION_HEIGHT : 0),
      }
    : {
        count: rules.reserves.length,
        gap: CARD_GAP,
        height: CARD_HEIGHT + ((rules.reserves[0]?.length ?? 1) - 1) * rowStep,
      };
  const columnsBeside = count <= 3 ? 1 : Math.ceil(count / 2);
  const columns = side === 'below' ? count : columnsBeside;
  return {
    width: columns * (1 + gap) - gap,
    height: Math.ceil(count / columns) * (height + PILE_GAP) - PILE_GAP,
    getCellPosition: (index) => ({
      x: (index % columns) * (1 + gap),
      y: Math.floor(index / columns) * (height + PILE_GAP),
    }),
  };
}

/** Returns each pyramid slot's position, in columns from the left and rows from the top. */
export function getPyramidCells(rules: RuleSet): Point[] {
  const middle = (PYRAMID_ROWS - 1) / 2;
  // With one cover per card, the cards form columns, which alternate left and right of the tallest.
  const isStepped = rules.coveredBy[0]?.length === 1;
  return PYRAMID_COORDINATES.map(({ row, column }) => ({
    x: middle + (isStepped ? Math.ceil(column / 2) * (-1) ** column : column - row / 2),
    y: row,
  }));
}

const addPoints = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
