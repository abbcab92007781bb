<!-- @component The standings of a two-player game: a board thumbnail and a score for each racer. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Ghost from '@lucide/svelte/icons/ghost';
  import { m } from '@pyramid/messages';
  import BoardThumbnail from '../../domain/board/BoardThumbnail.svelte';
  import { findLeader, sortOwnFirst } from '../../domain/racers/standings.ts';
  import type { LiveGame } from '../../domain/game-sync/live-game.svelte.ts';
  import { formatRacerName } from '../../domain/racers/names.ts';
  import RacerTag from '../../domain/racers/RacerTag.svelte';

  let { game }: { game: LiveGame } = $props();

  const sortedRacers = $derived(sortOwnFirst(game.racers));
  const leader = $derived(findLeader(sortedRacers));
</script>

{#each sortedRacers as racer (racer.playerId)}
  <div
    class={['racer', { leading: racer === leader, disconnected: racer.isDisconnected }]}
    role="group"
    aria-label={racer.isYou ? m.common_you() : formatRacerName(racer)}
  >
    <div class="thumbnail">
      <!-- The thumbnail of a daily's ghost would reveal its solution. -->
      {#if racer.kind === 'ghost' && game.view.kind === 'daily'}
        <Ghost size={30} strokeWidth={1.5} />
      {:else}
        <BoardThumbnail rules={game.rules} cleared={racer.cleared} />
      {/if}
    </div>
    <RacerTag {racer} stacked />
    {#if racer === leader}<span class="crown" role="img" aria-label={m.game_inTheLead()}>
        <Crown size={16} />
      </span>{/if}
  </div>
{/each}

<style>
  .racer {
    position: relative;
    display: flex;
    flex: 1 0 min(8.5rem, 40%);
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .leading {
    box-shadow: inset 0 0 0 2px var(--gold-deep);
  }
  .crown {
    position: absolute;
    top: var(--space-1);
    left: 0.3rem;
    display: flex;
    color: var(--gold-text);
    animation: rise var(--duration-slow) var(--ease);
  }
  .thumbnail {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 2.75rem;
    height: 2.5rem;
    color: var(--accent);
  }
  .disconnected .thumbnail {
    color: var(--text-muted);
  }

  /* With a large default font on a phone, only the names and scores fit. */
  @media (max-width: 19rem) {
    .racer {
      --standing-wrap: wrap;
      padding-left: 1.25rem;
    }
    .thumbnail {
      display: none;
    }
  }

  /* Matches the `Table` layout that puts the standings beside the board. */
  @media (orientation: landscape) and ((min-width: 60rem) or (max-height: 32rem)) {
    .racer {
      --standing-wrap: wrap;
      flex: none;
    }
  }
  /* The side column of a phone has no room for an avatar beside the thumbnail and the name. */
  @media (orientation: landscape) and (max-height: 32rem) {
    .racer :global(.avatar) {
      display: none;
    }
  }
  @media (orientation: landscape) and (min-width: 60rem) {
    .racer {
      gap: var(--space-3);
      padding: var(--space-3);
    }
    .thumbnail {
      width: 4rem;
      height: 4rem;
    }
  }
</style>
