import type { LeagueSpan } from '@pyramid/core/protocol';
import { m } from '@pyramid/messages';
import { formatDay } from '../../lib/i18n/dates.ts';
import { listMonthDays } from '../../lib/time/calendar.ts';

/** Examples: "Today", "Sat 2 Jan", "28 Dec – 3 Jan", "January 2030". */
export function formatSpan({ from, to, next }: LeagueSpan): string {
  if (from === to) return next ? formatDay(from, { weekday: 'short' }) : m.league_today();
  const monthDays = listMonthDays(from.slice(0, 7));
  return from === monthDays[0] && to === monthDays.at(-1)
    ? formatDay(from, { day: undefined, month: 'long', year: 'numeric' })
    : m.league_dayRange({ from: formatDay(from), to: formatDay(to) });
}
