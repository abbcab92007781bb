// This module does not import zod, so that the browser bundle can use it without zod.

/**
 * Paths that never fall back to the app's HTML. A missing script must be a 404, or the page renders blank.
 * A word that a chat app joined to a link, as in `/g/abc.see` or `/daily.See`, is not a file extension.
 */
export const NON_PAGE_PATH =
  /^\/(api|assets|healthz|metrics|socket\.io)(\/|$)|^(?!\/([fgclpr]|leagues)\/).*\.[a-z\d]+$/;

/**
 * Removes the end of a sentence that a chat app included in a link. `link` is a path with any query and
 * fragment. In a `moves` parameter, a full stop and a capital letter start a move.
 */
export const trimLinkSuffix = (link: string): string =>
  link
    .replace(/^(\/(?:[fgclpr]|leagues)\/[\w-]+(?:\/replay)?)\/?[^\w/?#-].*/, '$1')
    .replace(/\.[A-Z][a-z]*$/, (word) => (link.includes('moves=') ? word : ''))
    .replace(/(?:[)\].,;:!'*]|%20|%22|%3E){1,9}$/, '');
