<!-- @component A racer's name, score and status badge. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import RichText from '../../lib/i18n/RichText.svelte';
  import Badge from '../../lib/ui/Badge.svelte';
  import { formatOrdinal } from '../../lib/i18n/format.ts';
  import RacerName from './RacerName.svelte';
  import type { Racer } from '../game-sync/racers.ts';

  interface Props {
    racer: Racer;
    /** Places the score below the name instead of beside it. */
    stacked?: boolean;
    showPlace?: boolean;
    linked?: boolean;
  }

  let { racer, stacked = false, showPlace = true, linked = false }: Props = $props();
</script>

<span class={['tag', { stacked }]}>
  <span class="name">
    {#if racer.isYou}{m.common_you()}{:else}<RacerName {racer} {linked} />{/if}
  </span>
  <span class="standing">
    <span class="score">
      {#if racer.fewestLeft === 0}
        <b>{m.racers_cleared()}</b>
      {:else}
        <RichText message={m.racers_cardsLeft} inputs={{ count: racer.fewestLeft }}>
          {#snippet score(text: string)}<b>{text}</b>{/snippet}
          {#snippet unit(text: string)}<span class="unit">{text}</span>{/snippet}
        </RichText>
      {/if}
    </span>
    {#if racer.place && showPlace}
      <Badge tone={racer.place === 1 ? 'gold' : 'neutral'}>{formatOrdinal(racer.place)}</Badge>
    {:else if racer.end === 'finished'}
      <Badge>{m.racers_finished()}</Badge>
    {:else if racer.isDisconnected}
      <Badge tone="bad">{m.racers_disconnected()}</Badge>
    {:else if racer.headStartS > 0 && !stacked}
      <Badge>{m.racers_headStart({ seconds: racer.headStartS })}</Badge>
    {:else if racer.rating}
      <Badge>
        <RichText message={m.racers_rating} inputs={{ rating: racer.rating.before }}>
          {#snippet hidden(text: string)}<span class="visually-hidden">{text}</span>{/snippet}
        </RichText>
      </Badge>
    {/if}
  </span>
</span>

<style>
  .tag {
    display: flex;
    column-gap: var(--space-2);
    min-width: 0;
    font-size: var(--text-sm);
    line-height: 1.4rem;
  }
  .stacked {
    flex-direction: column;
  }
  /* Separates the score from a guest's name, which ends in a number. */
  :not(.stacked) > .standing {
    padding-left: var(--space-2);
    border-left: 1px solid var(--line);
  }
  .name {
    display: flex;
    align-items: center;
    min-width: 0;
    min-height: 1.4rem;
    font-weight: 700;
  }
  .standing {
    display: flex;
    flex-wrap: var(--standing-wrap, nowrap);
    align-items: center;
    gap: 0 var(--space-1);
    white-space: nowrap;
  }
  .score {
    color: var(--text-muted);
  }
  b {
    color: var(--text);
    font-size: 1rem;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }

  /* A narrow header, as in a grid of boards on a phone. */
  @container board (max-width: 13rem) {
    .tag {
      column-gap: var(--space-1);
      font-size: var(--text-xs);
    }
    :not(.stacked) > .standing {
      padding-left: var(--space-1);
    }
    .unit {
      display: none;
    }
    b {
      font-size: var(--text-sm);
    }
  }
</style>
