import type { Component } from 'svelte';

/** Keeps the navigation out of the first load, because the first board does not show it. */
class NavigationLoader {
  component = $state.raw<Component>();

  /** Never rejects. After a failure, pages are shown without navigation until the next call. */
  async load(): Promise<void> {
    this.component ??= (await import('./navigation/Navigation.svelte').catch(() => undefined))?.default;
  }
}

export const navigationLoader = new NavigationLoader();
