import { DECK_SIZE } from './cards.ts';
import {
  PYRAMID_COORDINATES,
  PYRAMID_ROWS,
  PYRAMID_SIZE,
  type Slot,
  getSlot,
  getSlotRange,
} from './slots.ts';

/** The partner value of a card that is removed by itself. */
export const ALONE = 0;

/** The parameters that distinguish rule sets. Both the engine and the solver read them. */
export interface Mechanics {
  /** For each face-up slot, the slots that directly cover it. A reserve is a column of such slots. */
  readonly coveredBy: readonly (readonly Slot[])[];
  /** Each reserve's slots, from bottom to top. */
  readonly reserves: readonly (readonly Slot[])[];
  /** 0 if there is no stock. */
  readonly wastePiles: number;
  /** The sum of the values of a pair. */
  readonly pairSum: number;
  /** Indexed by card value: the value that it pairs with, or `ALONE`. */
  readonly partnerByValue: readonly number[];
  /** Whether a card may pair with one it covers, when it is that card's last cover. */
  readonly coveringMatch: boolean;
  /** The maximum number of passes through the stock, or `Infinity`. */
  readonly passes: number;
  /** Whether the top of the stock is face up and available. */
  readonly openStock: boolean;
  /** The game is won when slots 0 to `goalSize - 1` are removed. */
  readonly goalSize: number;
}

const buildPyramidCovers = (columnOffsets: readonly number[]): Slot[][] =>
  PYRAMID_COORDINATES.map(({ row, column }) =>
    row === PYRAMID_ROWS - 1 ? [] : columnOffsets.map((offset) => getSlot(row + 1, column + offset)),
  );

const pyramid: Mechanics = {
  coveredBy: buildPyramidCovers([0, 1]),
  reserves: [],
  wastePiles: 1,
  pairSum: 13,
  partnerByValue: [ALONE, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, ALONE],
  coveringMatch: true,
  passes: Infinity,
  openStock: false,
  goalSize: PYRAMID_SIZE,
};

function buildReserveMechanics(count: number): Mechanics {
  const depth = (DECK_SIZE - PYRAMID_SIZE) / count;
  const reserves = getSlotRange(0, count).map((pile) =>
    getSlotRange(PYRAMID_SIZE + pile * depth, PYRAMID_SIZE + (pile + 1) * depth),
  );
  const reserveCovers = reserves.flatMap((pile) => pile.map((_, level) => pile.slice(level + 1, level + 2)));
  return {
    ...pyramid,
    coveredBy: [...pyramid.coveredBy, ...reserveCovers],
    reserves,
    wastePiles: 0,
    coveringMatch: false,
    passes: 1,
    goalSize: DECK_SIZE,
  };
}

export const VARIANTS = {
  pyramid,
  relaxed: { ...pyramid, coveredBy: buildPyramidCovers([0]) },
  'tuts-tomb': { ...pyramid, wastePiles: 2 },
  apophis: { ...pyramid, wastePiles: 3 },
  giza: buildReserveMechanics(8),
  dozen: {
    ...buildReserveMechanics(6),
    pairSum: 12,
    partnerByValue: [ALONE, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 13, 12],
  },
} as const satisfies Record<string, Mechanics>;

export type Variant = keyof typeof VARIANTS;

/** In canonical order. */
export const OPTIONS = {
  'no-cover': { coveringMatch: false },
  'passes=1': { passes: 1 },
  'passes=2': { passes: 2 },
  'passes=3': { passes: 3 },
  'open-stock': { openStock: true },
  'clear-all': { goalSize: DECK_SIZE },
} as const satisfies Record<string, Partial<Mechanics>>;

export type RuleOption = keyof typeof OPTIONS;

/** The rule sets of Microsoft's Pyramid, PySolFC's Pyramid and PySolFC's Apophis. */
export const PRESETS = [
  'pyramid,no-cover,passes=3,open-stock',
  'pyramid,no-cover,passes=3,open-stock,clear-all',
  'apophis,no-cover,passes=3,clear-all',
] as const;

export const VARIANT_IDS = Object.keys(VARIANTS) as readonly Variant[];
export const OPTION_IDS = Object.keys(OPTIONS) as readonly RuleOption[];
