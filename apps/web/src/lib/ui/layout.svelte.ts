/** The app shows its navigation while a `Page` is mounted. A game's table is not a `Page`. */
export const layout = $state({ pageCount: 0 });
