<!-- @component Links to the solo games in progress. It renders nothing if there is none. -->
<script lang="ts">
  import { formatRuleSetName, m } from '@pyramid/messages';
  import BoardThumbnail from '../../domain/board/BoardThumbnail.svelte';
  import { buildSoloPath } from '../../domain/saved-games/saves.ts';
  import { listResumableGames } from './local-history.ts';
  import Tile from './Tile.svelte';
  import TileGroup from './TileGroup.svelte';

  let games = $state.raw(listResumableGames());
</script>

<!-- Another tab may continue or end a game. -->
<svelte:window onstorage={() => (games = listResumableGames())} />

{#if games.length > 0}
  <TileGroup title={m.home_resumeHeading()}>
    {#each games as { rules, cardsLeft, removedSlots } (rules.id)}
      <Tile
        href={buildSoloPath(rules)}
        title={formatRuleSetName(rules)}
        detail={m.home_resumeDetail({ count: cardsLeft })}
      >
        <BoardThumbnail {rules} cleared={removedSlots} />
      </Tile>
    {/each}
  </TileGroup>
{/if}
