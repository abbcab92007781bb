export { BYTES_PER_POSITION, type SearchLimits } from './budget.ts';
export * from './winnable-deal.ts';
export * from './review.ts';
export * from './solve.ts';
export * from './stranded.ts';
