// The chunk of SoloTable's dialogs. It has many dependencies, so it is imported after lazy-controls.ts.
export { default as ReplaceDialog } from './ReplaceDialog.svelte';
export { default as SoloMenu } from './SoloMenu.svelte';
export { default as SoloWin } from './SoloWin.svelte';
