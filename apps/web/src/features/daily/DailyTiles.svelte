<!-- @component Today's deal of each variant, with the viewer's state in it. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { DAILY_VARIANTS } from '@pyramid/core/limits';
  import { m } from '@pyramid/messages';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import { formatDay, formatWait } from '../../lib/i18n/dates.ts';
  import { getReactiveNow } from '../../lib/time/reactive-now.ts';
  import { ServerClock } from '../../lib/time/server-clock.ts';
  import DailyTile from './DailyTile.svelte';

  /** Ranks change as others finish. */
  const REFETCH_INTERVAL_MS = 15_000;

  const statusQuery = new ApiQuery(() => buildRequest('GET /daily'), {
    refetchIntervalMs: REFETCH_INTERVAL_MS,
  });
  const status = $derived(statusQuery.data);
  const clock = $derived(status && new ServerClock(status.now));
</script>

<section aria-label={m.dailyTiles_heading()}>
  <header>
    <h2>
      {m.dailyTiles_heading()}
      <small>
        {#if status}{formatDay(status.day, { weekday: 'long', month: 'long' })}{/if}
      </small>
    </h2>
    {#if status?.streak}
      <b class="streak"><Flame size={18} fill="currentColor" />{m.daily_streak({ count: status.streak })}</b>
    {/if}
  </header>
  <div class="tiles">
    {#each DAILY_VARIANTS as variant (variant)}<DailyTile {variant} {status} />{/each}
  </div>
  <p>
    {#if statusQuery.error}
      {m.dailyTiles_offline()}
    {:else if status && clock}
      {m.dailyTiles_nextDeals({ duration: formatWait(status.nextDayAt - getReactiveNow(clock)) })}
    {/if}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-3);
    padding: clamp(var(--space-3), 2.5vw, var(--space-5));
    padding-bottom: var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius-lg);
    background: linear-gradient(120deg, #2a4db3, var(--lapis-deep));
    box-shadow: inset 0 -3px var(--gold);
    color: var(--ivory);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1) var(--space-2);
  }

  small,
  p {
    display: block;
    min-height: 1.4em;
    color: #d5dcf5;
    font-size: var(--text-sm);
    font-weight: 500;
    line-height: 1.4;
    letter-spacing: 0;
  }

  p {
    margin-top: calc(-1 * var(--space-1));
    text-align: center;
  }

  .streak {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: #f6cf6e;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5rem), 1fr));
    gap: clamp(var(--space-2), 1.5vw, var(--space-4));
  }
</style>
