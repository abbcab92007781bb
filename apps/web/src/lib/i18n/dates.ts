import { getLocale, m } from '@pyramid/messages';

/** Example: "2 Jan". It formats in UTC, because the date of a daily is the same in every time zone. */
export const formatDay = (day: string, options?: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(undefined, {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
    ...options,
  });

/** Formats the time of day in the device's time zone. */
export const formatLocalTime = (timestampMs: number): string =>
  new Date(timestampMs).toLocaleTimeString(undefined, { hour: 'numeric', minute: '2-digit' });

/** Example: "5 h 12 min". It rounds up to a whole minute. */
export function formatWait(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  return minutes < 60
    ? m.common_minutes({ minutes })
    : m.common_hoursAndMinutes({ hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** Example: "2 Jan 2027", in the device's time zone. */
export const formatDate = (timestampMs: number): string =>
  new Date(timestampMs).toLocaleDateString(undefined, { dateStyle: 'medium' });

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** Examples: "just now", "5 minutes ago". */
export function formatAgo(ageMs: number): string {
  const [unit, unitMs] = UNITS.find(([, unitMs]) => ageMs >= unitMs) ?? [];
  return unit
    ? new Intl.RelativeTimeFormat(getLocale()).format(-Math.floor(ageMs / unitMs), unit)
    : m.common_justNow();
}
