import * as original from '../../../apps/server/src/domain/games/store/append-store.ts';

/** Appends at the stored `seq`, ignoring the `expectedSeq` that the moves were validated against. */
export const createAppender: typeof original.createAppender = (database) => {
  const appender = original.createAppender(database);
  return async (append) => {
    const { rows } = await database.runPriorityQuery<{ seq: number }>({
      text: 'SELECT seq FROM runs WHERE game_id = $1 AND player_id = $2',
      values: [append.gameId, append.playerId],
    });
    return appender({ ...append, expectedSeq: rows[0]?.seq ?? append.expectedSeq });
  };
};
