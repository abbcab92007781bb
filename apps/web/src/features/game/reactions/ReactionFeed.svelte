<!-- @component Shows the latest reactions briefly. It is not a live region, which would interrupt move announcements. -->
<script lang="ts">
  import type { ReactionEvent } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { onDestroy } from 'svelte';
  import { connection } from '../../../domain/session/connection.svelte.ts';
  import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
  import RacerName from '../../../domain/racers/RacerName.svelte';
  import { REACTION_LABELS, showsReactions } from './reactions.ts';

  let { game }: { game: LiveGame } = $props();

  const DISPLAY_DURATION_MS = 3500;
  /** One for each empty corner beside the pyramid. */
  const MAX_VISIBLE_REACTIONS = 2;

  let recentReactions = $state.raw<ReactionEvent[]>([]);

  function showReaction(event: ReactionEvent) {
    if (event.gameId !== game.view.id) return;
    recentReactions = [...recentReactions.filter(({ playerId }) => playerId !== event.playerId), event].slice(
      -MAX_VISIBLE_REACTIONS,
    );
    setTimeout(
      () => (recentReactions = recentReactions.filter((other) => other !== event)),
      DISPLAY_DURATION_MS,
    );
  }

  connection.socket.on('reaction', showReaction);
  onDestroy(() => connection.socket.off('reaction', showReaction));
</script>

<div data-testid="reactions">
  {#each recentReactions as event (event)}
    {const racer = $derived(game.racers.find(({ playerId }) => playerId === event.playerId))}
    {const { Icon, message } = $derived(REACTION_LABELS[event.reaction])}
    {#if racer && (racer.isYou || showsReactions.current)}
      <p>
        <Icon size={18} />
        <small>
          {#if racer.isYou}{m.common_you()}{:else}<RacerName {racer} />{/if}
        </small>
        <b>{message()}</b>
      </p>
    {/if}
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 5;
    inset: 0 0 auto;
    display: flex;
    justify-content: space-between;
    pointer-events: none;
  }
  p {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0.375rem;
    max-width: 7.5rem;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--gold);
    color: var(--night);
    box-shadow: var(--shadow-raised);
    font-size: var(--text-sm);
    line-height: 1.15;
    white-space: nowrap;
    animation: rise var(--duration-slow) var(--ease);
  }
  p > :global(svg) {
    grid-row: span 2;
  }
  small {
    font-size: var(--text-xs);
  }
</style>
