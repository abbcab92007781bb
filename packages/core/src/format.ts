// Formatting shared by the web app and the server's link previews.

const padTwoDigits = (value: number): string => String(value).padStart(2, '0');

/** "0:07", "12:40", "1:02:03". With `tenths`: "0:07.4". */
export function formatDuration(durationMs: number, { tenths = false } = {}): string {
  const ms = Math.max(0, durationMs);
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const head = hours > 0 ? `${hours}:${padTwoDigits(minutes % 60)}` : minutes;
  return `${head}:${padTwoDigits(seconds % 60)}${tenths ? `.${Math.floor(ms / 100) % 10}` : ''}`;
}
