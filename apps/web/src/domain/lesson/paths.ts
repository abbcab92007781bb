import type { Variant } from '@pyramid/core/rules';

/** Returns the path of the lesson of `variant`, which ends with a link to the same-origin `returnPath`. */
export const buildLessonPath = (variant: Variant, returnPath: string): string =>
  `/learn/${variant}?${new URLSearchParams({ return: returnPath })}`;

/** Returns `returnPath` if it is a path on `origin`, and otherwise the home page's. */
export function sanitizeReturnPath(returnPath: string | undefined, origin: string): string {
  try {
    const { origin: targetOrigin, pathname, search, hash } = new URL(returnPath ?? '/', origin);
    // As a link, a pathname that starts with two slashes names another host.
    return targetOrigin === origin && /^\/(?!\/)/.test(pathname) ? pathname + search + hash : '/';
  } catch {
    return '/';
  }
}
