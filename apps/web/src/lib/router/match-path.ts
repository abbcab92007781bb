export type PathParams = Readonly<Record<string, string>>;

function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    // A truncated link may end inside a percent escape.
    return segment;
  }
}

/**
 * Returns the parameters of `pathname`, or undefined if it does not match. In `pattern`, `:name` matches one
 * segment, and `*` alone matches every path. Letter case and a trailing slash are ignored.
 */
export function matchPath(pattern: string, pathname: string): PathParams | undefined {
  if (pattern === '*') return {};
  const match = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/?$`, 'i').exec(pathname);
  if (!match) return undefined;
  return Object.fromEntries(
    Object.entries(match.groups ?? {}).map(([name, segment]) => [name, decodeSegment(segment)]),
  );
}
