/* eslint-disable svelte/prefer-svelte-reactivity -- the URL objects are temporary values, not state */
import { type Component, untrack } from 'svelte';
import {
  cancelEntryWrite,
  flushEntryWrite,
  getEntryUrl,
  scheduleEntryWrite,
  writeEntry,
} from './entry-writer.ts';
import { matchPath, type PathParams } from './match-path.ts';
import { restoreScroll } from './scroll.ts';

export type PageLoader = () => Promise<{ default: Component }>;

/** Maps a path pattern to the loader of its page. The first match wins, and a loader must not reject. */
export type Routes = Readonly<Record<string, PageLoader>>;

interface NavigationOptions {
  /** Replaces the current history entry instead of adding one, or returns to the previous one if it has that path. */
  readonly replace?: boolean;
}

/** The `history.state` of an entry. It is null for an entry that the router did not create. */
interface EntryState {
  /** The pathname of the previous entry, if that belongs to the app. */
  readonly previousPath?: string;
  readonly scrollTop?: number;
}

const getEntryState = (): EntryState => (history.state as EntryState | null) ?? {};

let routes: Routes = {};
let page = $state.raw<Component>();
let params = $state.raw<PathParams>({});
let path = $state('');
let search = $state('');
/** Identifies the latest navigation, so that an earlier one whose page loads later is discarded. */
let navigationCount = 0;
/** The URL that replaces the previous entry's, while `navigateTo` is returning to that entry. */
let returnHref: string | undefined;

const getPathname = (href: string): string => new URL(href, location.href).pathname;

async function loadRoute(pathname: string): Promise<{ page: Component; params: PathParams }> {
  for (const [pattern, loadPage] of Object.entries(routes)) {
    const matchedParams = matchPath(pattern, pathname);
    if (matchedParams) return { page: (await loadPage()).default, params: matchedParams };
  }
  throw new Error(`No route matches pathname=${pathname}.`);
}

/** The current page and URL stay until the new page has loaded. */
async function showRoute(href: string, historyMethod?: 'pushState' | 'replaceState'): Promise<void> {
  const navigationId = ++navigationCount;
  const route = await loadRoute(getPathname(href));
  if (navigationId !== navigationCount) return;
  if (historyMethod) {
    flushEntryWrite();
    const previousPath = historyMethod === 'pushState' ? location.pathname : getEntryState().previousPath;
    history[historyMethod]({ previousPath }, '', href);
  }
  ({ page, params } = route);
  ({ pathname: path, search } = location);
  restoreScroll(getEntryState().scrollTop ?? 0);
}

/**
 * The router also follows every same-origin `<a href>`, so links do not call this. A link with `data-back`
 * returns to the previous history entry instead, if that belongs to the app.
 */
export function navigateTo(href: string, { replace = false }: NavigationOptions = {}): void {
  const pathname = getPathname(href);
  // Replacing would leave two consecutive entries for one page, between which Back appears to do nothing.
  if (replace && pathname !== path && pathname === getEntryState().previousPath) {
    if (!returnHref) history.back();
    returnHref = href;
  } else void showRoute(href, replace ? 'replaceState' : 'pushState');
}

function handlePopState(): void {
  cancelEntryWrite();
  void showRoute(returnHref ?? location.href, returnHref ? 'replaceState' : undefined);
  returnHref = undefined;
}

/** Downloads the code of the page at `pathname` without navigating. */
export async function preloadPage(pathname: string): Promise<void> {
  await loadRoute(pathname);
}

function findInternalLink({ target }: Event): HTMLAnchorElement | undefined {
  const link = target instanceof Element ? target.closest('a[href]:not([target], [download])') : null;
  return link instanceof HTMLAnchorElement && link.origin === location.origin ? link : undefined;
}

function handleClick(event: MouseEvent): void {
  const link = findInternalLink(event);
  // With a modifier key, the browser opens a tab or a window.
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (link.hasAttribute('data-back') && getEntryState().previousPath) history.back();
  else navigateTo(link.href, { replace: link.href === location.href || link.hasAttribute('data-back') });
}

function preloadLinkTarget(event: Event): void {
  const link = findInternalLink(event);
  if (link?.hasAttribute('data-preload')) void preloadPage(link.pathname);
}

/** Call once. The pages import this module, so it receives `routeTable` instead of importing it. */
export function startRouter(routeTable: Routes): void {
  routes = routeTable;
  ({ pathname: path, search } = location);
  history.scrollRestoration = 'manual';
  addEventListener('scroll', scheduleEntryWrite);
  addEventListener('click', handleClick);
  addEventListener('pointerover', preloadLinkTarget);
  addEventListener('focusin', preloadLinkTarget);
  addEventListener('popstate', handlePopState);
  void showRoute(location.href);
}

// The four getters below are reactive.

export const getCurrentPage = (): Component | undefined => page;

export const getCurrentPath = (): string => path;

/** Returns '' if the current route has no parameter `name`. */
export const getRouteParam = (name: string): string => params[name] ?? '';

export const getQueryParam = (name: string): string | undefined =>
  new URLSearchParams(search).get(name) ?? undefined;

/** Applies `editUrl` to the current entry's URL. It neither scrolls nor adds an entry, and may be called at any rate. */
export function updateUrl(editUrl: (url: URL) => void): void {
  // After Back, `location` changes before the page unmounts.
  if (untrack(() => path && path !== location.pathname)) return;
  const url = new URL(getEntryUrl());
  editUrl(url);
  if (url.href !== getEntryUrl()) writeEntry(url.href);
  search = url.search;
}

/** Sets a query parameter, or deletes it if `value` is undefined. */
export const setQueryParam = (name: string, value: string | undefined): void =>
  updateUrl(({ searchParams }) =>
    value === undefined ? searchParams.delete(name) : searchParams.set(name, value),
  );
