import * as original from '../../../apps/server/src/domain/games/model/view.ts';

export * from '../../../apps/server/src/domain/games/model/view.ts';

/** Sends the whole deck with every board, including the cards that its run has not seen. */
export const buildGameView: typeof original.buildGameView = (game, viewerId, now) => {
  const view = original.buildGameView(game, viewerId, now);
  return { ...view, runs: view.runs.map((run) => (run.deck ? { ...run, deck: game.deck.join(' ') } : run)) };
};
