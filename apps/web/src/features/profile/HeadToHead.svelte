<!-- @component A player's results against their most frequent opponents. The viewer's row is first. -->
<script lang="ts">
  import '../../lib/ui/standings.css';
  import type { Profile } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import PlayerName from '../../domain/session/PlayerName.svelte';
  import Panel from '../../lib/ui/Panel.svelte';

  let { profile }: { profile: Profile } = $props();

  const { rivals, againstYou: viewerRow } = $derived(profile);
  const rows = $derived(
    viewerRow ? [viewerRow, ...rivals.filter(({ playerId }) => playerId !== viewerRow.playerId)] : rivals,
  );
</script>

<Panel title={m.profile_headToHead()}>
  <table class="standings">
    <thead>
      <tr>
        <th class="name">{m.profile_columnOpponent()}</th><th>{m.profile_columnWins()}</th><th>
          {m.profile_columnDraws()}
        </th><th>{m.profile_columnLosses()}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as rival (rival.playerId)}
        <tr class={{ you: rival === viewerRow }}>
          <td class="name">
            {#if rival === viewerRow}{m.common_you()}{:else}<PlayerName player={rival} linked />{/if}
          </td>
          <td>{rival.wins}</td>
          <td>{rival.draws}</td>
          <td>{rival.losses}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>

<style>
  td {
    height: 2.25rem;
  }
</style>
