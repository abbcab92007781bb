<!-- @component Asks for the rules, and starts a run that the player gets as a ghost. -->
<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import type { PlayerRef } from '@pyramid/core/protocol';
  import { getRuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import ActionButton from '../../domain/friends/ActionButton.svelte';
  import { formatPlayerName } from '../../domain/friends/labels.ts';
  import RulesPicker from '../../domain/rules-picker/RulesPicker.svelte';
  import { me } from '../../domain/session/me.svelte.ts';
  import { navigateTo } from '../../lib/router/router.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';

  let { player }: { player: PlayerRef } = $props();

  let isOpen = $state(false);
  let rules = $state.raw(getRuleSet('pyramid'));

  const name = $derived(formatPlayerName(player));

  async function startGhostRun(): Promise<void> {
    const { id } = await me.callApi('POST /ghost-runs', {
      body: { rules: rules.id, playerIds: [player.playerId] },
    });
    navigateTo(`/g/${id}`);
  }
</script>

<Button icon={Ghost} label={m.friends_ghostLabel({ name })} onclick={() => (isOpen = true)} />

{#if isOpen}
  <Dialog title={m.friends_ghostTitle()} onclose={() => (isOpen = false)}>
    <p>{m.friends_ghostDetail({ name })}</p>
    <RulesPicker bind:rules />
    <ActionButton variant="primary" action={startGhostRun}>{m.friends_ghostStart()}</ActionButton>
  </Dialog>
{/if}
