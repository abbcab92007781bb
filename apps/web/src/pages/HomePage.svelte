<script lang="ts">
  import { me } from '../domain/session/me.svelte.ts';
  import DailyCalendar from '../features/daily/DailyCalendar.svelte';
  import DailyTiles from '../features/daily/DailyTiles.svelte';
  import FriendStrip from '../features/friends/FriendStrip.svelte';
  import Greeting from '../features/home/Greeting.svelte';
  import { hasPlayedSolo } from '../features/home/local-history.ts';
  import RaceTiles from '../features/home/RaceTiles.svelte';
  import ResumeTiles from '../features/home/ResumeTiles.svelte';
  import SoloTiles from '../features/home/SoloTiles.svelte';
  import Welcome from '../features/home/Welcome.svelte';
  import OpenRaces from '../features/race/OpenRaces.svelte';
  import SoloLinks from '../features/solo/SoloLinks.svelte';
  import LiveNow from '../features/watch/LiveNow.svelte';
  import Columns from '../lib/ui/Columns.svelte';
  import Page from '../lib/ui/Page.svelte';

  const isSoloPlayer = hasPlayedSolo();
</script>

<Page wide>
  {#if isSoloPlayer || (me.player === undefined ? me.hadPlayer : me.player)}
    <Greeting />
    <Columns>
      <OpenRaces />
      <ResumeTiles />
      <DailyTiles />
      <RaceTiles />
      <FriendStrip />
      <LiveNow />
      {#snippet aside()}
        <DailyCalendar />
        <SoloTiles />
        <SoloLinks />
      {/snippet}
    </Columns>
  {:else}
    <Welcome><SoloLinks /></Welcome>
  {/if}
</Page>
