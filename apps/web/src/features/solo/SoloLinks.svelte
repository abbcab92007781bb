<!-- @component Links to the rules picker, the custom deal page and the statistics page. -->
<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { getRuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import TableAction from '../../domain/board/TableAction.svelte';
  import SoloPicker from './SoloPicker.svelte';

  let isPickerOpen = $state(false);
</script>

<div>
  <TableAction icon={LayoutGrid} onclick={() => (isPickerOpen = true)}>{m.solo_moreGames()}</TableAction>
  <TableAction icon={Pencil} href="/deal">{m.solo_customDeal()}</TableAction>
  <TableAction icon={ChartColumn} href="/stats">{m.solo_statistics()}</TableAction>
</div>

{#if isPickerOpen}<SoloPicker rules={getRuleSet('pyramid')} onclose={() => (isPickerOpen = false)} />{/if}

<style>
  div {
    display: flex;
    grid-column: 1 / -1;
    justify-content: space-around;
  }
</style>
