/** Returns milliseconds since the Unix epoch. Injected wherever time affects a game, so that tests can set it. */
export type Clock = () => number;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
