<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Calendar } from '@pyramid/core/protocol';
  import { getRuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import { buildDailyPath } from '../../domain/daily-deal/variants.ts';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { formatError } from '../../lib/api/error-messages.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import Button from '../../lib/ui/Button.svelte';
  import { formatDay } from '../../lib/i18n/dates.ts';
  import { addMonths, listMonthDays, getIsoWeekday, isValidDay } from '../../lib/time/calendar.ts';
  import { formatList } from '../../lib/i18n/format.ts';
  import RichText from '../../lib/i18n/RichText.svelte';
  import { getQueryParam, setQueryParam } from '../../lib/router/router.svelte.ts';

  interface Props {
    today: string;
    /** The variant whose leaderboard a day links to, if it had a deal on that day. */
    variant?: string;
    /** The day whose leaderboard is shown. The calendar opens at its month. */
    selectedDay?: string;
    onnavigate?: () => void;
  }

  let { today, variant, selectedDay, onnavigate }: Props = $props();

  /** A week that starts on a Monday, used to format the weekday names. */
  const SAMPLE_WEEK = listMonthDays('2024-01').slice(0, 7);

  const currentMonth = $derived(today.slice(0, 7));
  const initialMonth = $derived((selectedDay ?? today).slice(0, 7));
  const month = $derived.by(() => {
    const monthParam = getQueryParam('month') ?? '';
    return isValidDay(`${monthParam}-01`) && monthParam <= currentMonth ? monthParam : initialMonth;
  });
  const calendarQuery = new ApiQuery(() => buildRequest('GET /daily/calendar', { query: { month } }));

  const showMonth = (nextMonth: string) =>
    setQueryParam('month', nextMonth === initialMonth ? undefined : nextMonth);

  const listDeals = (day: string) => calendarQuery.data?.deals.filter((deal) => deal.day === day) ?? [];
  const describeDeal = ({ variant, outcome }: Calendar['deals'][number]) =>
    m.daily_variantOutcome({ variant: formatRuleSetName(getRuleSet(variant)), outcome: outcome ?? 'none' });
</script>

<div class="month">
  <header>
    <Button
      variant="quiet"
      icon={ChevronLeft}
      label={m.daily_previousMonth()}
      onclick={() => showMonth(addMonths(month, -1))}
    />
    <b aria-live="polite">{formatDay(month, { day: undefined, month: 'long', year: 'numeric' })}</b>
    <Button
      variant="quiet"
      icon={ChevronRight}
      label={m.daily_nextMonth()}
      disabled={month >= currentMonth}
      onclick={() => showMonth(addMonths(month, 1))}
    />
  </header>

  <div class="days">
    {#each SAMPLE_WEEK as day (day)}
      <small class="muted" aria-hidden="true">
        {formatDay(day, { day: undefined, month: undefined, weekday: 'narrow' })}
      </small>
    {/each}
    {#each listMonthDays(month) as day (day)}
      {const deals = $derived(listDeals(day))}
      {const linkedDeal = $derived(deals.find((deal) => deal.variant === variant) ?? deals[0])}
      {#if linkedDeal || day === today}
        <a
          href={buildDailyPath(linkedDeal?.variant ?? variant ?? 'pyramid', day)}
          class={[
            'day',
            {
              cleared: deals.some((deal) => deal.outcome === 'cleared'),
              selected: day === selectedDay && day !== today,
            },
          ]}
          style:grid-column={getIsoWeekday(day)}
          aria-label={formatList([formatDay(day, { month: 'long' }), ...deals.map(describeDeal)])}
          aria-current={day === today ? 'date' : undefined}
          onclick={onnavigate}
        >
          {Number(day.slice(8))}
          <span class="outcomes">
            {#each deals as deal (deal.variant)}{#if deal.outcome}<i class={deal.outcome}></i>{/if}{/each}
          </span>
        </a>
      {:else}
        <span class="day muted" style:grid-column={getIsoWeekday(day)} aria-hidden="true">
          {Number(day.slice(8))}
        </span>
      {/if}
    {/each}
  </div>

  <small class="legend muted">
    {#if calendarQuery.error}
      {formatError(calendarQuery.error)}
    {:else}
      <RichText message={m.daily_calendarLegend}>
        {#snippet cleared()}<i class="cleared"></i>{/snippet}
        {#snippet played()}<i class="played"></i>{/snippet}
      </RichText>
    {/if}
  </small>
</div>

<style>
  .month {
    display: grid;
    gap: var(--space-2);
    margin-top: calc(-1 * var(--space-2));
    text-align: center;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 3px;
  }
  .day {
    display: grid;
    grid-template-rows: auto 0.5rem;
    align-content: center;
    height: 2.5rem;
    padding-top: 0.2rem;
    border-radius: 0.5rem;
    font-size: var(--text-sm);
    line-height: 1.2;
  }
  a {
    background: var(--page);
    color: inherit;
    font-weight: 700;
    text-decoration: none;
  }
  a.cleared {
    background: var(--gold);
    color: var(--night);
  }
  .selected {
    box-shadow: inset 0 0 0 2px var(--line-strong);
  }
  [aria-current] {
    box-shadow: inset 0 0 0 2px var(--text);
  }
  .outcomes,
  .legend {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
  }
  .legend {
    gap: var(--space-1);
    font-size: var(--text-xs);
  }
  i.cleared {
    width: 0.55rem;
    height: 0.45rem;
    background: currentColor;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  i.played {
    width: 0.4rem;
    height: 0.4rem;
    border: 1.5px solid;
    border-radius: 50%;
  }
</style>
