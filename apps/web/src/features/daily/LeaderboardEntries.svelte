<!-- @component One page of a leaderboard. The viewer's row is added if it is on another page. -->
<script lang="ts">
  import type { LeaderboardEntry, Leaderboard } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import RankTable from '../../domain/racers/RankTable.svelte';
  import { formatDuration } from '../../lib/i18n/format.ts';

  let { leaderboard }: { leaderboard: Leaderboard } = $props();

  const { entries, you, runsOpen } = $derived(leaderboard);
  const isOwnEntry = (entry: LeaderboardEntry) => entry.playerId === you?.playerId;
  const rows = $derived(
    !you || entries.some(isOwnEntry)
      ? entries
      : you.rank <= (entries[0]?.rank ?? 0)
        ? [you, ...entries]
        : [...entries, you],
  );
</script>

<RankTable
  {rows}
  columns={[m.daily_cardsLeftLabel(), m.daily_movesLabel(), m.daily_timeLabel()]}
  canViewRun={(entry: LeaderboardEntry) => runsOpen || isOwnEntry(entry)}
>
  {#snippet cells(entry: LeaderboardEntry)}
    <td>{entry.fewestLeft}</td>
    <td>{entry.moves}</td>
    <td>{formatDuration(entry.timeMs, { tenths: true })}</td>
  {/snippet}
</RankTable>
