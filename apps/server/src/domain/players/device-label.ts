import Bowser from 'bowser';

/** Longer than any browser's header. It bounds the time that the parser's regular expressions take. */
const MAX_USER_AGENT_LENGTH = 512;
const KNOWN_BROWSERS = new Set(Object.values(Bowser.BROWSER_MAP));

/** A label such as "Firefox on Android", or null for a script. The User-Agent header itself is not stored. */
export function createDeviceLabel(userAgent: string | undefined): string | null {
  if (!userAgent) return null;
  const { browser, os, platform } = Bowser.parse(userAgent.slice(0, MAX_USER_AGENT_LENGTH));
  // For an unknown client, Bowser returns arbitrary text from the header as the name.
  const browserName = KNOWN_BROWSERS.has(browser.name ?? '') ? browser.name : undefined;
  const systemName = os.name === 'iOS' ? (platform.model ?? os.name) : os.name;
  return [browserName, systemName].filter(Boolean).join(' on ') || null;
}
