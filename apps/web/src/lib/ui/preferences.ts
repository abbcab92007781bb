import { PersistedState } from '../storage/persisted-state.svelte.ts';

export type Theme = 'system' | 'light' | 'dark';

export const theme = new PersistedState<Theme>('pyramid.theme', 'system', applyTheme);
export const fourColours = new PersistedState<boolean>('pyramid.four-colours', false, (on) =>
  document.documentElement.toggleAttribute('data-four-colours', on),
);
export const leftHanded = new PersistedState<boolean>('pyramid.left-handed', false);
export const clockShown = new PersistedState<boolean>('pyramid.clock', true);
export const sounds = new PersistedState<boolean>('pyramid.sounds', true);
export const haptics = new PersistedState<boolean>('pyramid.haptics', true);
/** WCAG 2.1.4 requires a way to disable single-key shortcuts, which speech input can trigger. */
export const letterKeys = new PersistedState<boolean>('pyramid.letter-keys', true);

function applyTheme(selectedTheme: Theme): void {
  document.documentElement.dataset.theme = selectedTheme;
  // The browser UI uses the first theme-color tag whose media query matches.
  const themeColorTags = document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]');
  ['light', 'dark'].forEach((scheme, index) => {
    const forcedMedia = selectedTheme === scheme ? 'all' : 'not all';
    themeColorTags[index]?.setAttribute(
      'media',
      selectedTheme === 'system' ? `(prefers-color-scheme: ${scheme})` : forcedMedia,
    );
  });
}
