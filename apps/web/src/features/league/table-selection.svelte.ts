import { m } from '@pyramid/messages';
import { getDayParam, getVariantParam } from '../../domain/daily-deal/variants.ts';
import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
import { buildRequest } from '../../lib/api/request.ts';
import { getQueryParam } from '../../lib/router/router.svelte.ts';

const REFETCH_INTERVAL_MS = 30_000;

type TableRoute = 'GET /leagues/:id/daily/:variant' | 'GET /leagues/:id/standings/:variant';

export const getPeriodOptions = (): { value: string; label: string }[] => [
  { value: 'day', label: m.league_periodDay() },
  { value: 'week', label: m.league_periodWeek() },
  { value: 'month', label: m.league_periodMonth() },
];

/** The league table that the URL selects. `query` runs in parallel with the league's own query. */
export class TableSelection {
  readonly variant = $derived(getVariantParam('variant') ?? 'pyramid');
  readonly period = $derived(
    getPeriodOptions().find(({ value }) => value === getQueryParam('period'))?.value ?? 'day',
  );
  readonly query: ApiQuery<TableRoute>;

  constructor(getLeagueId: () => string) {
    this.query = new ApiQuery<TableRoute>(
      () => {
        const params = { id: getLeagueId(), variant: this.variant };
        const day = getDayParam();
        return this.period === 'day'
          ? buildRequest('GET /leagues/:id/daily/:variant', { params, query: { day } })
          : buildRequest('GET /leagues/:id/standings/:variant', {
              params,
              query: { period: this.period, day },
            });
      },
      { refetchIntervalMs: REFETCH_INTERVAL_MS },
    );
  }
}
