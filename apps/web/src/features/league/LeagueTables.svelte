<!-- @component Shows a league's table for the day, week or month that the URL's query parameters select. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Play from '@lucide/svelte/icons/play';
  import type { LeagueDay, LeagueStandings } from '@pyramid/core/protocol';

  import { formatVariantName, m } from '@pyramid/messages';
  import { VARIANT_OPTIONS, buildDailyPath, getDayParam } from '../../domain/daily-deal/variants.ts';
  import { subscribeToLeaderboard } from '../../domain/daily-deal/leaderboard-subscription.svelte.ts';
  import { formatError } from '../../lib/api/error-messages.ts';
  import QueryView from '../../lib/api/QueryView.svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import { setQueryParam } from '../../lib/router/router.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import Segmented from '../../lib/ui/Segmented.svelte';
  import { type TableSelection, getPeriodOptions } from './table-selection.svelte.ts';
  import DayTable from './DayTable.svelte';
  import PointsTable from './PointsTable.svelte';
  import { formatSpan } from './span-label.ts';
  import RichText from '../../lib/i18n/RichText.svelte';

  let { selection }: { selection: TableSelection } = $props();

  const { variant, period, query: tableQuery } = $derived(selection);
  const dailyQuery = new ApiQuery(() => buildRequest('GET /daily'));

  /** A busy leaderboard changes twice a second, mostly for players outside the league. */
  const REFETCH_DELAY_MS = 3000;

  subscribeToLeaderboard(
    () => ({ variant, day: (period === 'day' && getDayParam()) || dailyQuery.data?.day }),
    {
      routes: ['GET /leagues/:id', 'GET /leagues/:id/daily/:variant', 'GET /leagues/:id/standings/:variant'],
      delayMs: REFETCH_DELAY_MS,
    },
  );

  const hasPlayedToday = $derived(
    dailyQuery.data?.runs.some((run) => run.variant === variant && run.fewestLeft !== null) ?? true,
  );

  /** Uses `setQueryParam`, because `navigateTo` scrolls to the top. */
  function setSelectionParam(name: string, value: string | null) {
    if (value) setQueryParam(name, value);
  }

  /** If the latest table is displayed, it clears `day`, so that the new period is also the latest. */
  function selectPeriod(selectedPeriod: string) {
    if (!tableQuery.data?.next) setQueryParam('day', undefined);
    setSelectionParam('period', selectedPeriod);
  }
</script>

<Panel>
  <div class="filters">
    <Segmented
      label={m.league_variant()}
      hideLabel
      options={VARIANT_OPTIONS}
      value={variant}
      onchange={(value: string) => setSelectionParam('variant', value)}
    />
    <Segmented
      label={m.league_period()}
      hideLabel
      options={getPeriodOptions()}
      value={period}
      onchange={selectPeriod}
    />
  </div>
  <QueryView
    query={tableQuery}
    loadingTitle={m.league_tableLoading()}
    errorTitle={m.league_tableLoadFailed()}
  >
    {#snippet children(table: LeagueDay | LeagueStandings)}
      <nav aria-label={m.league_periodNavigation()}>
        <Button
          variant="quiet"
          icon={ChevronLeft}
          label={m.league_previousPeriod({ period })}
          disabled={!table.previous}
          onclick={() => setSelectionParam('day', table.previous)}
        />
        <h2 aria-live="polite">{formatSpan(table)}</h2>
        <Button
          variant="quiet"
          icon={ChevronRight}
          label={m.league_nextPeriod({ period })}
          disabled={!table.next}
          onclick={() => setSelectionParam('day', table.next)}
        />
      </nav>
      {#if tableQuery.error}
        <p class="muted" role="alert">{formatError(tableQuery.error)}</p>
      {:else if table.entries.length === 0}
        <p class="muted">{table.next ? m.league_pastTableEmpty() : m.league_currentTableEmpty()}</p>
      {:else if 'runsOpen' in table}
        <DayTable {table} />
      {:else}
        <PointsTable rows={table.entries} columns={[m.league_columnPlayed(), m.league_columnWon()]}>
          {#snippet cells({ played, won }: LeagueStandings['entries'][number])}
            <td>{played}</td>
            <td>{won}</td>
          {/snippet}
        </PointsTable>
      {/if}
    {/snippet}
  </QueryView>
  {#if !hasPlayedToday}
    <Button variant="primary" icon={Play} href={buildDailyPath(variant)}>
      {m.league_playToday({ variant: formatVariantName(variant) })}
    </Button>
  {/if}
  <small class="points-rule muted">
    <RichText message={m.league_pointsRule} />
  </small>
</Panel>

<style>
  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-2);
  }
  nav {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: calc(-1 * var(--space-2));
  }
  p {
    text-align: center;
  }
  .points-rule {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
