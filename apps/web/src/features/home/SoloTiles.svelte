<script lang="ts">
  import { getRuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import BoardThumbnail from '../../domain/board/BoardThumbnail.svelte';
  import { buildSoloPath } from '../../domain/saved-games/saves.ts';
  import Tile from './Tile.svelte';
  import TileGroup from './TileGroup.svelte';

  const GAMES = [
    { rules: getRuleSet('pyramid'), detail: m.home_pyramidDetail() },
    { rules: getRuleSet('giza'), detail: m.home_gizaDetail() },
  ];
</script>

<TileGroup title={m.home_soloHeading()}>
  {#each GAMES as { rules, detail } (rules.id)}
    <Tile href={buildSoloPath(rules)} title={formatRuleSetName(rules)} {detail}>
      <BoardThumbnail {rules} cleared={0} />
    </Tile>
  {/each}
</TileGroup>
