<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Zap from '@lucide/svelte/icons/zap';
  import { m } from '@pyramid/messages';
  import SentChallenges from '../features/challenge/SentChallenges.svelte';
  import ConnectionGuard from '../domain/session/ConnectionGuard.svelte';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Columns from '../lib/ui/Columns.svelte';
  import DesertIllustration from '../lib/ui/DesertIllustration.svelte';
  import FriendStrip from '../features/friends/FriendStrip.svelte';
  import BotDialog from '../features/race/BotDialog.svelte';
  import JoinByCode from '../features/race/JoinByCode.svelte';
  import NewRace from '../features/race/NewRace.svelte';
  import OpenRaces from '../features/race/OpenRaces.svelte';
  import RoomList from '../features/room/RoomList.svelte';

  let isBotDialogOpen = $state(false);
</script>

<OnlinePage title={m.race_title()} topLevel wide>
  <Columns>
    <ConnectionGuard errorTitle={m.race_racesLoadFailed()}><OpenRaces /></ConnectionGuard>
    <div class="quick-start">
      <Button icon={Zap} href="/quick">{m.race_quickMatch()}</Button>
      <Button icon={Bot} onclick={() => (isBotDialogOpen = true)}>{m.race_playBot()}</Button>
    </div>
    <FriendStrip />
    <NewRace />
    {#snippet aside()}
      <JoinByCode />
      <RoomList />
      <SentChallenges />
      <div class="illustration"><DesertIllustration /></div>
    {/snippet}
  </Columns>
</OnlinePage>

{#if isBotDialogOpen}<BotDialog onclose={() => (isBotDialogOpen = false)} />{/if}

<style>
  .quick-start {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .quick-start > :global(.button) {
    min-height: clamp(var(--tap-size), 7.5vh, 4rem);
    padding-inline: var(--space-2);
    border-radius: var(--radius-lg);
  }
  .quick-start :global(svg) {
    color: var(--accent);
  }
  .illustration {
    padding: var(--space-5);
  }
  @media not all and (min-width: 48rem) {
    .illustration {
      display: none;
    }
  }
</style>
