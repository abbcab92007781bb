import { isAllPersisted } from '../lib/storage/stored-keys.ts';
import { listAssetPaths } from './service-worker/assets.ts';

const HOME_PATH = '/';
const CHECK_INTERVAL_MS = 60 * 60_000;
/** A page that was hidden this long may be reloaded, as a mobile OS might have done. */
const RELOAD_AFTER_HIDDEN_MS = 30 * 60_000;

/** Undefined in an insecure context and in some private windows. */
const serviceWorkers = 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;

let isOutdated = false;
let hiddenAt: number | undefined;

/** Registers the service worker and checks periodically for a newer build. */
export function watchForUpdates(): void {
  const startCheck = () => void checkForUpdate();
  startCheck();
  setInterval(startCheck, CHECK_INTERVAL_MS);
  addEventListener('online', startCheck);
  serviceWorkers?.addEventListener('controllerchange', () => void compareBuilds());

  document.addEventListener('visibilitychange', () => {
    const hiddenMs = Date.now() - (hiddenAt ?? Date.now());
    hiddenAt = document.hidden ? Date.now() : undefined;
    if (location.pathname === HOME_PATH ? document.hidden : hiddenMs >= RELOAD_AFTER_HIDDEN_MS)
      reloadIfOutdated();
    if (!document.hidden) startCheck();
  });
}

/** Reloads an outdated build only on navigation to or from the home page, where it interrupts no game. */
export function reloadOnNavigation(from: string, to: string): void {
  if (from !== to && (from === HOME_PATH || to === HOME_PATH)) reloadIfOutdated();
}

function reloadIfOutdated(): void {
  // A reload would discard unsaved input, and any game that is held only in memory.
  if (isOutdated && isAllPersisted() && !document.querySelector('dialog[open], textarea')) location.reload();
}

async function checkForUpdate(): Promise<void> {
  try {
    await (await serviceWorkers?.register('/sw.js'))?.update();
  } catch {
    // Offline, or storage is blocked. The next check tries again.
  }
  await compareBuilds();
}

/** Sets isOutdated by comparing this page with /index.html from the service worker, or else the server. */
async function compareBuilds(): Promise<void> {
  const page = await fetch('/index.html')
    .then((response) => response.text())
    .catch(() => '');
  isOutdated = listAssetPaths(page).some((path) => !document.head.innerHTML.includes(path));
}
