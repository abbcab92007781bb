<!-- @component Says whether the race is listed publicly. The host gets the switch. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { m } from '@pyramid/messages';
  import { racesListed } from '../../../domain/room/listing.ts';
  import ListingSwitch from '../../../domain/room/ListingSwitch.svelte';
  import { saveSettings, SettingToggle } from './room-settings.svelte.ts';

  let { gameId, isPrivate, isHost }: { gameId: string; isPrivate: boolean; isHost: boolean } = $props();

  const listing = new SettingToggle(
    () => !isPrivate,
    async (isListed) => {
      await saveSettings(gameId, { private: !isListed });
      racesListed.current = isListed;
    },
  );
</script>

{#if isHost}
  <ListingSwitch bind:isListed={listing.current} />
{:else}
  <p aria-live="polite">
    {#if isPrivate}<EyeOff size={18} />{:else}<Eye size={18} />{/if}
    {isPrivate ? m.game_privateNotice() : m.game_publicNotice()}
  </p>
{/if}

<style>
  p {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
  p > :global(svg) {
    color: var(--accent);
  }
</style>
