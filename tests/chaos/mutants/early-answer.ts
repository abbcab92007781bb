import * as original from '../../../apps/server/src/domain/games/store/append-store.ts';

/** Reports each append as committed without waiting for it. */
export const createAppender: typeof original.createAppender = (database) => {
  const appender = original.createAppender(database);
  return (append) => {
    appender(append).catch(() => null);
    return Promise.resolve(true);
  };
};
