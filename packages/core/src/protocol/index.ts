export * from './daily.ts';
export * from './errors.ts';
export * from './events.ts';
export * from './games.ts';
export * from './limits.ts';
export * from './notation.ts';
export * from './players.ts';
