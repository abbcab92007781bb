// Stores each build in its own cache. Workbox's precache deletes the previous build on activation,
// while open pages of that build may still need its files during a game.
import { NON_PAGE_PATH } from '@pyramid/core/page-paths';
import { isLoginResponse } from '../../lib/api/login-response.ts';
import { listAssetPaths } from './assets.ts';
import { openPushTarget, showPush } from './push.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const PAGE_PATH = '/index.html';
const MAX_OLD_BUILDS = 2;
/** A cache key whose presence means that a login proxy has answered a navigation. */
const LOGIN_PROXY_KEY = '/login-proxy';
/** After this long without a response, a navigation gets the cached page. */
const NAVIGATION_TIMEOUT_MS = 3000;

const fileRevisions = new Map(self.__WB_MANIFEST.map(({ url, revision }) => [`/${url}`, revision]));
const cacheName = `build-${fileRevisions.get(PAGE_PATH) ?? ''}`;

async function cacheBuild(): Promise<void> {
  const page = await fetch(PAGE_PATH, { cache: 'no-cache' });
  const assets = listAssetPaths(await page.clone().text());
  // During a deploy, responses may come from two builds. The browser retries a failed install.
  if (assets.length === 0 || !assets.every((path) => fileRevisions.has(path)))
    throw new Error('index.html does not reference the assets of this build.');

  const cache = await caches.open(cacheName);
  await cache.addAll([...fileRevisions.keys()].filter((path) => path !== PAGE_PATH));
  // PAGE_PATH is cached last, so its presence marks the build as complete.
  await cache.put(PAGE_PATH, page);
  await self.skipWaiting();
}

async function deleteOldBuilds(): Promise<void> {
  let retainedCount = 0;
  for (const name of (await caches.keys()).toReversed()) {
    if (name === cacheName) continue;
    if (retainedCount < MAX_OLD_BUILDS && (await matchCached(name, PAGE_PATH))) retainedCount += 1;
    else await caches.delete(name);
  }
}

/** Searches all caches if `name` is undefined. A read error counts as a cache miss. */
const matchCached = (name: string | undefined, path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: name, ignoreVary: true }).catch(() => undefined);

/** Resolves to undefined on a network error or after NAVIGATION_TIMEOUT_MS. */
const fetchWithTimeout = (request: Request): Promise<Response | undefined> =>
  new Promise((resolve) => {
    setTimeout(resolve, NAVIGATION_TIMEOUT_MS);
    fetch(request).then(resolve, () => resolve(undefined));
  });

/**
 * A launch gets the cached page without a request. A reload first checks for a login proxy. Behind one, every
 * navigation tries the network first, because the proxy's own pages may be on this origin.
 */
async function respondToNavigation(request: Request): Promise<Response> {
  const [page, loginProxyEntry, openPages] = await Promise.all([
    matchCached(cacheName, PAGE_PATH),
    matchCached(cacheName, LOGIN_PROXY_KEY),
    self.clients.matchAll(),
  ]);
  if (!page) return fetch(request);
  // WebKit does not mark the request of a reload, so any navigation while a page is open counts as one.
  const response = openPages.length > 0 || loginProxyEntry ? await fetchWithTimeout(request) : undefined;
  if (!response) return page;
  if (!isLoginResponse(response)) return loginProxyEntry && response.status < 500 ? response : page;

  // If storage is full, the login page is still returned.
  await (await caches.open(cacheName)).put(LOGIN_PROXY_KEY, new Response()).catch(() => undefined);
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(cacheBuild()));

self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), deleteOldBuilds()])),
);

self.addEventListener('push', (event) => event.waitUntil(showPush(event)));

self.addEventListener('notificationclick', (event) => event.waitUntil(openPushTarget(event)));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;

  const isAsset = pathname.startsWith('/assets/');
  if (request.mode === 'navigate' && !NON_PAGE_PATH.test(pathname)) {
    event.respondWith(respondToNavigation(request));
  } else if (isAsset || fileRevisions.has(pathname)) {
    const cached = matchCached(isAsset ? undefined : cacheName, pathname);
    event.respondWith(cached.then((response) => response ?? fetch(request)));
  }
});
