<script lang="ts">
  import type { DailyVariant, Distribution, Leaderboard } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../lib/api/request.ts';
  import BarChart, { type Bar } from '../../lib/ui/BarChart.svelte';

  let { variant, leaderboard }: { variant: DailyVariant; leaderboard: Leaderboard } = $props();

  const day = $derived(leaderboard.day);

  const distributionQuery = new ApiQuery(() =>
    buildRequest('GET /daily/:variant/distribution', { params: { variant }, query: { day } }),
  );

  function toBar({ measure, from, below, players, you }: Distribution['groups'][number]): Bar {
    const isClear = measure === 'timeMs';
    const [first, last] = isClear ? [from / 60_000, (below ?? 0) / 60_000] : [from, (below ?? 0) - 1];
    const label = below === null ? `${first}+` : first === 0 ? `<${last}` : `${first}–${last}`;
    const [message, ownMessage] = isClear
      ? [m.daily_clearedGroup, m.daily_ownClearedGroup]
      : [m.daily_unclearedGroup, m.daily_ownUnclearedGroup];
    return {
      value: players,
      label,
      description: (you ? ownMessage : message)({ range: label, count: players }),
      variant: you ? 'highlighted' : isClear ? undefined : 'striped',
    };
  }
</script>

{#if distributionQuery.data}
  <div>
    <BarChart title={m.daily_distributionTitle()} bars={distributionQuery.data.groups.map(toBar)} />
    <p class="muted" aria-hidden="true">
      <small>{m.daily_minutesAxis()}</small><small>{m.daily_cardsLeftAxis()}</small>
    </p>
  </div>
{/if}

<style>
  p {
    display: grid;
    grid-template-columns: 7fr 3fr;
    gap: var(--space-2);
    text-align: center;
  }
  small {
    border-top: 1px solid var(--line);
    font-size: var(--text-xs);
  }
</style>
