import { getLocale, m } from '@pyramid/messages';

export { formatDuration } from '@pyramid/core/format';

/** Example: "0.6 s". It is the difference between the two times as `formatDuration` displays them with `tenths`. */
export function formatTimeGap(fasterMs: number, slowerMs: number): string {
  const tenthCount = Math.floor(slowerMs / 100) - Math.floor(fasterMs / 100);
  return tenthCount > 0 ? m.racers_timeGap({ seconds: tenthCount / 10 }) : m.racers_tinyTimeGap();
}

/** Examples: "1st", "12th", "23rd". */
export const formatOrdinal = (place: number): string => m.common_ordinal({ place });

/** Example: "Ada, Ben, Cy". */
export const formatList = (items: readonly string[]): string =>
  new Intl.ListFormat(getLocale(), { type: 'unit' }).format(items);

/** Wraps `text` in Unicode isolates, so that a right-to-left name does not reorder the sentence around it. */
export const isolateBidi = (text: string): string => `\u2068${text}\u2069`;

export const capitalizeText = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
