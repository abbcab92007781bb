/** A UTC date, as YYYY-MM-DD. */
export type Day = string;

export const getDayAt = (timestamp: number): Day => new Date(timestamp).toISOString().slice(0, 10);

export const addDays = (day: Day, days: number): Day => Temporal.PlainDate.from(day).add({ days }).toString();

/** The timestamp of the midnight that ends `day`. */
export const getDayEnd = (day: Day): number =>
  Temporal.PlainDate.from(day).add({ days: 1 }).toZonedDateTime('UTC').epochMilliseconds;
