<!--
@component A table of members ordered by points. `columns` are rendered between the name and the points.
-->
<script lang="ts" generics="Row extends PlayerRef & { rank: number; points: number }">
  import type { PlayerRef } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import RankTable from '../../domain/racers/RankTable.svelte';
  import TruncatedList from './TruncatedList.svelte';

  let {
    rows,
    columns,
    cells: extraCells,
  }: { rows: Row[]; columns: string[]; cells: Snippet<[Row]> } = $props();
</script>

<TruncatedList {rows} param="rows">
  {#snippet children(visibleRows: Row[])}
    <RankTable rows={visibleRows} columns={[...columns, m.league_columnPoints()]}>
      {#snippet cells(row: Row)}
        {@render extraCells(row)}
        <td><b>{row.points}</b></td>
      {/snippet}
    </RankTable>
  {/snippet}
</TruncatedList>
