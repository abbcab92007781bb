import { inspect } from 'node:util';

/** An error that the operator can correct. The CLI prints it as one line, with no stack. */
export class UserError extends Error {}

/** Accepts any thrown value: Emscripten, for one, throws objects that are not instances of `Error`. */
export function getErrorMessage(error: unknown): string {
  // Connecting to a name with several addresses fails with an error for each, and no message of its own.
  if (error instanceof AggregateError && error.errors.length > 0) return getErrorMessage(error.errors[0]);
  if (typeof error !== 'object' || error === null) return String(error);
  if ('message' in error && typeof error.message === 'string') return error.message;
  return inspect(error, { breakLength: Infinity, compact: true });
}
