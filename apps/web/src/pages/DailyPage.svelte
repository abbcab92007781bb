<script lang="ts">
  import UsersRound from '@lucide/svelte/icons/users-round';
  import type { DailyStatus } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import QueryView from '../lib/api/QueryView.svelte';
  import { ApiQuery } from '../lib/api/api-query.svelte.ts';
  import OfflineDailies from '../features/daily/OfflineDailies.svelte';
  import { buildRequest } from '../lib/api/request.ts';
  import { getQueryParam, setQueryParam } from '../lib/router/router.svelte.ts';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Columns from '../lib/ui/Columns.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import Leaderboard from '../features/daily/Leaderboard.svelte';
  import TodayPanel from '../features/daily/TodayPanel.svelte';
  import { getDayParam, getVariantParam, VARIANT_OPTIONS } from '../domain/daily-deal/variants.ts';
  import { pageNumber } from '../lib/router/page-number.ts';
  import MonthCalendar from '../features/daily/MonthCalendar.svelte';
  import Panel from '../lib/ui/Panel.svelte';
  import { MediaQuery } from 'svelte/reactivity';

  const REFETCH_INTERVAL_MS = 60_000;

  const statusQuery = new ApiQuery(() => buildRequest('GET /daily'), {
    refetchIntervalMs: REFETCH_INTERVAL_MS,
  });

  /** Matches the breakpoint of `Columns`. A narrow screen opens the calendar from the leaderboard. */
  const isWide = new MediaQuery('min-width: 48rem');

  const variant = $derived(getVariantParam('variant') ?? 'pyramid');

  /** Keeps the leaderboard's order, and returns to its first page. */
  function selectTable(param: 'variant' | 'day', value: string | undefined) {
    setQueryParam(param, value);
    pageNumber.current = 1;
  }
</script>

<OnlinePage title={m.daily_title()} wide topLevel>
  <Segmented
    label={m.daily_variantLabel()}
    hideLabel
    options={VARIANT_OPTIONS}
    value={variant}
    onchange={(selectedVariant: string) => selectTable('variant', selectedVariant)}
  />
  {#if statusQuery.error}<OfflineDailies {variant} />{/if}
  <QueryView query={statusQuery} loadingTitle={m.daily_dailyLoading()} errorTitle={m.daily_dailyLoadFailed()}>
    {#snippet children(today: DailyStatus)}
      {const requestedDay = $derived(getDayParam())}
      {const day = $derived(requestedDay && requestedDay < today.day ? requestedDay : today.day)}
      {#if (getQueryParam('day') ?? day) !== day}<p class="muted" role="status">
          {m.daily_unknownDay()}
        </p>{/if}
      <Columns wideAside>
        <TodayPanel {variant} status={today} onnewday={statusQuery.refetch} />
        {#if isWide.current}<Panel>
            <MonthCalendar today={today.day} {variant} selectedDay={day} />
          </Panel>{/if}
        {#snippet aside()}
          {#key variant + day}
            <Leaderboard
              {variant}
              {day}
              today={today.day}
              ondaychange={(selectedDay: string) =>
                selectTable('day', selectedDay === today.day ? undefined : selectedDay)}
            />
          {/key}
          <Button variant="quiet" icon={UsersRound} href="/leagues">{m.daily_leaguesLink()}</Button>
        {/snippet}
      </Columns>
    {/snippet}
  </QueryView>
</OnlinePage>
