/** `isPlaying` is true while this tab shows the viewer's own online run, from its countdown until it ends. */
export const activeRun = $state({ isPlaying: false });
