import type { NotificationView } from '@pyramid/core/protocol';
import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
import { buildRequest } from '../../lib/api/request.ts';

export type InboxQuery = ApiQuery<'GET /notifications'>;

/** Socket events invalidate the query. Polling recovers an event that was lost between servers. */
const REFETCH_INTERVAL_MS = 60_000;

/** Call during component initialization. */
export const createInboxQuery = (): InboxQuery =>
  new ApiQuery(() => buildRequest('GET /notifications'), { refetchIntervalMs: REFETCH_INTERVAL_MS });

export const listUnreadItems = (query: InboxQuery): NotificationView[] =>
  query.data?.notifications.filter((item) => !item.read) ?? [];

/** Whether `item` offers a race that can still be joined at the server time `now`. */
export const isOpenOffer = ({ expiresAt }: NotificationView, now: number): boolean =>
  expiresAt !== undefined && expiresAt > now;
