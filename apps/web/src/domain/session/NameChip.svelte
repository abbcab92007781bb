<!-- @component A button with the player's name, which opens `NameDialog`. -->
<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { m } from '@pyramid/messages';
  import Avatar from '../avatar/Avatar.svelte';
  import { me } from './me.svelte.ts';
  import NameDialog from './NameDialog.svelte';

  let isEditing = $state(false);
</script>

{#if me.player !== undefined}
  <button title={m.session_changeName()} onclick={() => (isEditing = true)}>
    {#if me.player}<Avatar playerId={me.player.id} />{:else}<UserRound size={16} />{/if}
    <bdi translate={me.player ? 'no' : undefined}>{me.player?.name ?? m.session_guest()}</bdi>
  </button>
{/if}
{#if isEditing}<NameDialog onclose={() => (isEditing = false)} />{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    max-width: 100%;
    min-height: 2.25rem;
    padding-inline: var(--space-3);
    border-radius: 2rem;
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: var(--text-sm);
    font-weight: 700;
  }
</style>
