import type { Rank, Suit } from '@pyramid/core/rules';

/**
 * SVG paths, 20 units square and centred. All commands are relative, so scaling the numbers scales the path.
 */
const OUTLINES: Record<Suit, string> = {
  c: 'm-2.8-1.8c-3.5-2.7-1.6-8.3 2.8-8.3s6.3 5.6 2.8 8.3c3.6-2.1 7.9 1.3 6.7 5.3s-6.7 4.5-8.5 0.7c0 2.8 1 4.3 2.5 5.8h-7c1.5-1.5 2.5-3 2.5-5.8-1.8 3.8-7.3 3.3-8.5-0.7s3.1-7.4 6.7-5.3z',
  d: 'm0-10q3.5 5.5 8.5 10-5 4.5-8.5 10-3.5-5.5-8.5-10 5-4.5 8.5-10z',
  h: 'm0 9.5c-3-4.5-9.5-8-9.5-13.5 0-6.5 8-7 9.5-1 1.5-6 9.5-5.5 9.5 1 0 5.5-6.5 9-9.5 13.5z',
  s: 'm0-10c3 4.5 9 7.5 9 12 0 5-6 5.5-8 2 0 3 1 4.5 2.5 6h-7c1.5-1.5 2.5-3 2.5-6-2 3.5-8 3-8-2 0-4.5 6-7.5 9-12z',
};
const OUTLINE_SIZE = 20;

/** The pip count of each row, top row first. Court cards have a portrait instead. */
const PIP_ROWS: Partial<Record<Rank, number[]>> = {
  2: [1, 1],
  3: [1, 2],
  4: [1, 3],
  5: [2, 3],
  6: [1, 2, 3],
  7: [1, 2, 4],
  8: [1, 3, 4],
  9: [2, 3, 4],
  T: [1, 2, 3, 4],
};

const PANEL = { centreX: 43, bottom: 78, width: 80 };
const MAX_PITCH = 33;

/** Builds one SVG path with the suit symbol at each of `centres`, which have the form "x y". */
export function buildSuitPath(suit: Suit, size: number, centres: readonly string[]): string {
  const outline = OUTLINES[suit].replace(/[\d.]+/g, (length) => `${(Number(length) * size) / OUTLINE_SIZE}`);
  return centres.map((centre) => `M${centre}${outline}`).join('');
}

/** Builds one SVG path with all pips of a number card, in the coordinates of `CardArtwork`. */
export function buildPipsPath(rank: Rank, suit: Suit): string {
  const rows = PIP_ROWS[rank] ?? [];
  const pitch = Math.min(MAX_PITCH, PANEL.width / Math.max(...rows));
  const centres = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, index) => {
      const x = PANEL.centreX + (index - (count - 1) / 2) * pitch;
      return `${x} ${PANEL.bottom - (rows.length - row - 0.5) * pitch * 0.97}`;
    }),
  );
  return buildSuitPath(suit, 0.86 * pitch, centres);
}
