import { DAILY_VARIANTS } from '@pyramid/core/limits';
import type { DailyVariant } from '@pyramid/core/protocol';
import { formatVariantName } from '@pyramid/messages';
import { getQueryParam } from '../../lib/router/router.svelte.ts';
import { isValidDay } from '../../lib/time/calendar.ts';

/** The variants that have a daily, a league table and a rating. */
export const VARIANT_OPTIONS = DAILY_VARIANTS.map((value) => ({ value, label: formatVariantName(value) }));

/** Returns the variant in the query parameter `param`, if it is valid. Reactive. */
export const getVariantParam = (param: string): DailyVariant | undefined =>
  DAILY_VARIANTS.find((variant) => variant === getQueryParam(param));

/** Returns the query parameter `day`, if it is a valid date. Reactive. */
export function getDayParam(): string | undefined {
  const day = getQueryParam('day') ?? '';
  return isValidDay(day) ? day : undefined;
}

export const buildDailyPath = (variant: string, day?: string): string =>
  `/daily?variant=${variant}${day ? `&day=${day}` : ''}`;
