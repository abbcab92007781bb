// The chunk that SoloTable imports after the first paint, to keep it out of the first load.
export { default as Shortcuts } from '../../domain/board/Shortcuts.svelte';
export { getRedoMove } from '../../domain/board/redo.ts';
export { LessonController } from './lesson-controller.svelte.ts';
export { playMoveWithAutoKings } from './auto-kings.ts';
export { HintController } from './hint-controller.svelte.ts';
export { default as SoloStatusBanner } from './SoloStatusBanner.svelte';
export { default as WinnableIndicator } from './WinnableIndicator.svelte';
