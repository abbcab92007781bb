/** A run's style in the chart. `dashes` and the marker are each unique among eight runs, without `color`. */
export interface LineStyle {
  readonly color: string;
  readonly dashes: string;
  /** SVG path data, centered on the origin. */
  readonly marker: string;
  readonly isHollow: boolean;
}

const DASHES = ['none', '7 4', '2 3', '12 3 2 3', '16 5', '4 4', '2 2 2 7', '8 2 2 2 2 2'];
const COLORS = ['var(--accent)', 'var(--bad)', 'var(--good)', 'var(--text)'];
const CIRCLE = 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0';
const SHAPES = [CIRCLE, 'M-3.5-3.5h7v7h-7z', 'M0-4.5l4.5 8h-9z', 'M0-5l5 5l-5 5l-5-5z'];

export const getLineStyle = (seatIndex: number): LineStyle => ({
  color: COLORS[seatIndex % COLORS.length] ?? 'currentColor',
  dashes: DASHES[seatIndex] ?? 'none',
  marker: SHAPES[seatIndex % SHAPES.length] ?? CIRCLE,
  isHollow: seatIndex >= SHAPES.length,
});
