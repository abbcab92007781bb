/** Months are YYYY-MM and days YYYY-MM-DD, both in UTC. */
export function addMonths(month: string, count: number): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

export function listMonthDays(month: string): string[] {
  const length = (Date.parse(addMonths(month, 1)) - Date.parse(month)) / 86_400_000;
  return Array.from({ length }, (_, index) => `${month}-${String(index + 1).padStart(2, '0')}`);
}

/** Returns 1 for Monday through 7 for Sunday. */
export const getIsoWeekday = (day: string): number => new Date(day).getUTCDay() || 7;

/** `Date` accepts days such as 31 February, so the parsed date is compared with `text`. */
export const isValidDay = (text: string): boolean =>
  /^2\d{3}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  new Date(text).toISOString().startsWith(text);
