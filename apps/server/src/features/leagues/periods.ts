import type { LeaguePeriod, LeagueSpan } from '@pyramid/core/protocol';
import { addDays, type Day } from '../../platform/time/day.ts';

/** The period's first day and its length. Weeks begin on Monday. */
function getPeriodBounds(
  period: LeaguePeriod,
  date: Temporal.PlainDate,
): [Temporal.PlainDate, Temporal.DurationLike] {
  switch (period) {
    case 'day':
      return [date, { days: 1 }];
    case 'week':
      return [date.subtract({ days: date.dayOfWeek - 1 }), { weeks: 1 }];
    case 'month':
      return [date.with({ day: 1 }), { months: 1 }];
  }
}

/** The period that contains `day`, clamped to the days on which the league has existed. */
export function getLeagueSpan(
  period: LeaguePeriod,
  day: Day,
  { first, today }: { first: Day; today: Day },
): LeagueSpan {
  const [start, length] = getPeriodBounds(
    period,
    Temporal.PlainDate.from(day > today ? today : day < first ? first : day),
  );
  const [from, next] = [start.toString(), start.add(length).toString()];
  return {
    from,
    to: addDays(next, -1),
    previous: from > first ? addDays(from, -1) : null,
    next: next <= today ? next : null,
  };
}
