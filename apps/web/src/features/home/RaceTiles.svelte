<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import Zap from '@lucide/svelte/icons/zap';
  import { m } from '@pyramid/messages';
  import Tile from './Tile.svelte';
  import TileGroup from './TileGroup.svelte';
</script>

<TileGroup title={m.home_raceHeading()}>
  <Tile href="/race" title={m.home_raceTitle()} detail={m.home_raceDetail()}><Swords size="100%" /></Tile>
  <Tile href="/quick" title={m.home_quickTitle()} detail={m.home_quickDetail()}><Zap size="100%" /></Tile>
</TileGroup>
