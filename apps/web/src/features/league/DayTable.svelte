<script lang="ts">
  import type { LeaderboardEntry, LeagueDay } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { me } from '../../domain/session/me.svelte.ts';
  import { formatDuration } from '../../lib/i18n/format.ts';
  import PointsTable from './PointsTable.svelte';

  let { table }: { table: LeagueDay } = $props();
</script>

<PointsTable
  rows={table.entries}
  columns={[m.league_columnCardsLeft(), m.league_columnMoves(), m.league_columnTime()]}
>
  {#snippet cells(entry: LeaderboardEntry)}
    {const time = $derived(formatDuration(entry.timeMs, { tenths: true }))}
    <td>{entry.fewestLeft}</td>
    <td>{entry.moves}</td>
    <td>
      {#if table.runsOpen || entry.playerId === me.player?.id}
        <a href="/g/{entry.gameId}" title={m.league_viewRun()}>{time}</a>
      {:else}
        {time}
      {/if}
    </td>
  {/snippet}
</PointsTable>
<small class="muted">
  {table.runsOpen ? m.league_runsOpen() : m.league_runsRestricted()}
</small>
