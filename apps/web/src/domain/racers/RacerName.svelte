<!-- @component A racer's name. Bots and ghosts have an icon, which a player's name cannot imitate. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Ghost from '@lucide/svelte/icons/ghost';
  import type { PlayerRef, RunView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import PlayerName from '../session/PlayerName.svelte';

  let { racer, linked = false }: { racer: PlayerRef & Pick<RunView, 'kind'>; linked?: boolean } = $props();

  const KIND_ICONS = {
    player: undefined,
    bot: { Icon: Bot, label: m.racers_botIconLabel() },
    ghost: { Icon: Ghost, label: m.racers_ghostIconLabel() },
  };

  const kindIcon = $derived(KIND_ICONS[racer.kind]);
  // A ghost that races its own sender has the placeholder `playerId` 'ghost'.
  const hasProfile = $derived(racer.kind !== 'bot' && racer.playerId !== 'ghost');
</script>

<span class="racer-name">
  {#if kindIcon}
    <span class="icon" role="img" aria-label={kindIcon.label} title={kindIcon.label}>
      <kindIcon.Icon size="1.1em" />
    </span>
  {/if}
  <PlayerName player={racer} linked={linked && hasProfile} hideAvatar={!hasProfile} />
</span>

<style>
  .racer-name {
    display: inline-flex;
    align-items: baseline;
    gap: 0.25em;
    min-width: 0;
    max-width: 100%;
  }
  .icon {
    display: flex;
    align-self: center;
    color: var(--accent);
  }
</style>
