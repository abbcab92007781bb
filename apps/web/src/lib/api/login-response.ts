/** Unauthorized, Forbidden and Network Authentication Required. */
const LOGIN_STATUSES = [401, 403, 511];

/**
 * Whether a login proxy answered a request for a page that had `redirect: 'manual'`. The server itself never
 * redirects or denies a page.
 */
export const isLoginResponse = ({ type, status }: Response): boolean =>
  type === 'opaqueredirect' || LOGIN_STATUSES.includes(status);
