/** The push services of Chrome, Chromium, Firefox, Safari and Edge. */
const PUSH_SERVICE_HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^[\w-]+\.push\.apple\.com$/,
  /^[\w-]+\.notify\.windows\.com$/,
];

/** A client supplies `endpoint`, so without this check it could make the server send requests to any host. */
export function isPushServiceUrl(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  if (url?.protocol !== 'https:' || url.username || url.password) return false;
  // `host` includes any port other than 443.
  return PUSH_SERVICE_HOSTS.some((pattern) => pattern.test(url.host));
}
