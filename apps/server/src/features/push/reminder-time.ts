/** The first time after `now` at which a clock in `timeZone` shows `hour`. Throws a RangeError for an unknown zone. */
export function getNextReminderTime(hour: number, timeZone: string, now: number): number {
  const today = Temporal.Instant.fromEpochMilliseconds(Math.floor(now))
    .toZonedDateTimeISO(timeZone)
    .toPlainDate();
  const getTimeOn = (date: Temporal.PlainDate): number =>
    date.toZonedDateTime({ timeZone, plainTime: { hour } }).epochMilliseconds;
  return getTimeOn(today) > now ? getTimeOn(today) : getTimeOn(today.add({ days: 1 }));
}
