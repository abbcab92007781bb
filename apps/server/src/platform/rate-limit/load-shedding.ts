/** `high` is for work that keeps a game in progress going. Under overload it is rejected last. */
export type Priority = 'normal' | 'high';

export type CapacityCheck = (priority: Priority) => boolean;

interface LoadSignals {
  readonly getQueuedQueryCount: () => number;
  /** From 0, for an empty move queue, to 1, for a full one. */
  readonly getMoveQueueUsage: () => number;
}

const MAX_QUEUED_QUERIES: Record<Priority, number> = { normal: 2000, high: 10_000 };

/** Moves are not subject to this check: their queue has its own bound. */
export const createCapacityCheck =
  ({ getQueuedQueryCount, getMoveQueueUsage }: LoadSignals): CapacityCheck =>
  (priority) =>
    getQueuedQueryCount() < MAX_QUEUED_QUERIES[priority] &&
    (priority === 'high' || getMoveQueueUsage() < 0.5);
