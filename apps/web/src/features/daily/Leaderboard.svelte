<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { DailyVariant, Leaderboard, LeaderboardQuery } from '@pyramid/core/protocol';
  import { parseKnownDeck, getRuleSet, unwrapResult } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import {
    LEADERBOARD_REFETCH_INTERVAL_MS,
    subscribeToLeaderboard,
  } from '../../domain/daily-deal/leaderboard-subscription.svelte.ts';
  import QueryView from '../../lib/api/QueryView.svelte';
  import { ApiQuery, invalidateQueries } from '../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import { storePastDaily } from './past-dailies.ts';
  import Par from '../../domain/solver/Par.svelte';
  import { pageNumber } from '../../lib/router/page-number.ts';
  import { getQueryParam, navigateTo, setQueryParam } from '../../lib/router/router.svelte.ts';
  import { prepareSoloGame } from '../../domain/saved-games/saves.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import Segmented from '../../lib/ui/Segmented.svelte';
  import { formatDay, formatLocalTime } from '../../lib/i18n/dates.ts';
  import Distribution from './Distribution.svelte';
  import LeaderboardEntries from './LeaderboardEntries.svelte';
  import MonthCalendar from './MonthCalendar.svelte';
  import ShareResult from '../../domain/daily-deal/ShareResult.svelte';

  interface Props {
    variant: DailyVariant;
    day: string;
    today: string;
    ondaychange: (day: string) => void;
  }

  let { variant, day, today, ondaychange }: Props = $props();

  const PAGE_SIZE = 20;
  /** The server rejects a greater `page`. */
  const MAX_PAGE = 1_000_000;
  const ORDER_OPTIONS = [
    { value: 'score', label: m.daily_orderByScore() },
    { value: 'time', label: m.daily_orderByTime() },
  ] as const;

  const order = $derived(getQueryParam('order') === 'time' ? 'time' : 'score');
  const page = $derived(Math.min(pageNumber.current, MAX_PAGE));
  let isCalendarOpen = $state(false);

  const rules = $derived(getRuleSet(variant));
  const leaderboardQuery = new ApiQuery(
    () =>
      buildRequest('GET /daily/:variant/leaderboard', {
        params: { variant },
        query: { day, order, page, pageSize: PAGE_SIZE },
      }),
    { refetchIntervalMs: LEADERBOARD_REFETCH_INTERVAL_MS },
  );
  const {
    previousDay,
    nextDay,
    deck,
    closesAt,
    total = 0,
  } = $derived<Partial<Leaderboard>>(leaderboardQuery.data ?? {});
  const pageCount = $derived(Math.ceil(total / PAGE_SIZE));

  function selectOrder(selectedOrder: LeaderboardQuery['order']): void {
    setQueryParam('order', selectedOrder === 'score' ? undefined : selectedOrder);
    pageNumber.current = 1;
  }

  $effect(() => {
    if (deck) storePastDaily(variant, { day, deck });
  });

  subscribeToLeaderboard(() => ({ variant, day }), {
    routes: ['GET /daily/:variant/leaderboard', 'GET /daily/:variant/distribution'],
  });

  // The URL may name a page beyond the last.
  $effect(() => {
    if (leaderboardQuery.data && pageNumber.current > Math.max(1, pageCount)) pageNumber.current = pageCount;
  });

  // When the viewer's run is struck or restored, the streak and the calendar change too.
  const isListed = $derived(leaderboardQuery.data && leaderboardQuery.data.you !== null);
  let wasListed: boolean | undefined;
  $effect(() => {
    if (wasListed !== undefined && isListed !== wasListed)
      void invalidateQueries('GET /daily', 'GET /daily/calendar');
    wasListed = isListed;
  });
</script>

<Panel title={m.daily_leaderboardTitle()}>
  {#snippet aside()}
    <nav aria-label={m.daily_dayNavigation()}>
      <Button
        variant="quiet"
        icon={ChevronLeft}
        label={m.daily_previousDay()}
        disabled={!previousDay}
        onclick={() => previousDay && ondaychange(previousDay)}
      />
      <button title={m.daily_openCalendar()} onclick={() => (isCalendarOpen = true)}>
        <CalendarDays size={16} />{day === today ? m.daily_today() : formatDay(day)}
      </button>
      <Button
        variant="quiet"
        icon={ChevronRight}
        label={m.daily_nextDay()}
        disabled={!nextDay}
        onclick={() => nextDay && ondaychange(nextDay)}
      />
    </nav>
  {/snippet}
  <Segmented label={m.daily_order()} hideLabel options={ORDER_OPTIONS} value={order} onchange={selectOrder} />

  <QueryView
    query={leaderboardQuery}
    loadingTitle={m.daily_leaderboardLoading()}
    errorTitle={m.daily_leaderboardLoadFailed()}
  >
    {#snippet children(leaderboard: Leaderboard)}
      {#if total === 0}
        <Notice kind="empty" title={order === 'time' ? m.daily_noClears() : m.daily_noResults()}>
          {day === today ? m.daily_emptyToday() : m.daily_emptyPastDay()}
        </Notice>
      {:else}
        <LeaderboardEntries {leaderboard} />
        <nav class="pages" aria-label={m.daily_pageNavigation()}>
          {#if pageCount > 1}
            <Button
              icon={ChevronLeft}
              label={m.daily_previousPage()}
              disabled={page === 1}
              onclick={() => (pageNumber.current -= 1)}
            />
          {/if}
          <small class="muted">
            {pageCount > 1
              ? m.daily_leaderboardPageSummary({ page, pageCount, count: total })
              : m.daily_leaderboardSummary({ count: total })}
          </small>
          {#if pageCount > 1}
            <Button
              icon={ChevronRight}
              label={m.daily_nextPage()}
              disabled={page >= pageCount}
              onclick={() => (pageNumber.current += 1)}
            />
          {/if}
        </nav>
        <Distribution {variant} {leaderboard} />
      {/if}
      {#if leaderboard.par}<Par {rules} par={leaderboard.par} />{/if}
      {#if leaderboard.you && order === 'score'}<ShareResult {rules} {leaderboard} />{/if}
    {/snippet}
  </QueryView>

  {#if deck}
    <Button onclick={() => navigateTo(prepareSoloGame({ rules, deck: unwrapResult(parseKnownDeck(deck)) }))}>
      {m.daily_playUnranked()}
    </Button>
  {:else if closesAt && day < today}
    <p class="closing muted">{m.daily_closesAt({ time: formatLocalTime(closesAt) })}</p>
  {/if}
</Panel>

{#if isCalendarOpen}
  <Dialog title={m.daily_pastDailies()} onclose={() => (isCalendarOpen = false)}>
    <MonthCalendar {today} {variant} selectedDay={day} onnavigate={() => (isCalendarOpen = false)} />
  </Dialog>
{/if}

<style>
  nav {
    display: flex;
    align-items: center;
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-3)) calc(-1 * var(--space-2)) 0;
  }
  nav > button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--tap-size);
    font-weight: 700;
  }
  .closing {
    font-size: var(--text-sm);
    text-align: center;
  }
  .pages {
    margin: 0;
  }
  .pages small {
    flex: 1;
    text-align: center;
  }
</style>
