<!-- @component The standings of three to eight racers: two rows as tall as `DuelStandings`, or a column beside the board. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { m } from '@pyramid/messages';
  import BoardThumbnail from '../../domain/board/BoardThumbnail.svelte';
  import { formatOrdinal } from '../../lib/i18n/format.ts';
  import RichText from '../../lib/i18n/RichText.svelte';
  import { sortByStanding, findLeader } from '../../domain/racers/standings.ts';
  import type { LiveGame } from '../../domain/game-sync/live-game.svelte.ts';
  import RacerName from '../../domain/racers/RacerName.svelte';

  let { game }: { game: LiveGame } = $props();

  const sortedRacers = $derived(sortByStanding(game.racers));
  const leader = $derived(findLeader(sortedRacers));
</script>

<ol
  aria-label={m.game_standings()}
  class={{ dense: sortedRacers.length > 4 }}
  style:--columns={Math.ceil(sortedRacers.length / 2)}
>
  {#each sortedRacers as racer (racer.playerId)}
    <li class={{ you: racer.isYou, leading: racer === leader, disconnected: racer.isDisconnected }}>
      <span class="thumbnail"><BoardThumbnail rules={game.rules} cleared={racer.cleared} /></span>
      <span class="name">
        {#if racer.isYou}{m.common_you()}{:else}<RacerName {racer} />{/if}
      </span>
      {#if racer.isDisconnected}
        <span class="state" role="img" aria-label={m.game_away()} title={m.game_awayTitle()}>
          <WifiOff size="1em" />
        </span>
      {:else if racer.end === 'finished'}
        <span class="state" role="img" aria-label={m.game_finished()} title={m.game_finishedTitle()}>
          <Flag size="1em" />
        </span>
      {/if}
      {#if racer.fewestLeft === 0 && racer.place}
        <b>{formatOrdinal(racer.place)}</b>
      {:else}
        <RichText message={m.game_standingCardsLeft} inputs={{ count: racer.fewestLeft }}>
          {#snippet value(text: string)}<b>{text}</b>{/snippet}
          {#snippet hidden(text: string)}<span class="visually-hidden">{text}</span>{/snippet}
        </RichText>
      {/if}
      <span class="progress" style:scale="{1 - racer.fewestLeft / game.rules.goalSize} 1"></span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template: repeat(2, 1fr) / repeat(var(--columns), minmax(0, 1fr));
    gap: 3px;
    width: 100%;
    height: 3.3rem;
    padding: 0;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2em;
    overflow: clip;
    padding: 0 0.45em 2px;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: clamp(var(--text-xs), 3.2vw, var(--text-sm));
    line-height: 1.2;
  }
  .leading {
    box-shadow: inset 0 0 0 2px var(--gold-deep);
  }
  .you {
    --fill: var(--on-accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .disconnected {
    color: var(--text-muted);
  }
  .thumbnail {
    display: none;
  }
  .name {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  .you .name {
    font-weight: 700;
  }
  .state {
    display: flex;
  }
  b {
    font-size: 1.15em;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }
  .progress {
    position: absolute;
    inset: auto 0 0;
    height: 3px;
    background: var(--fill, var(--gold-deep));
    transform-origin: left;
  }

  /* With three or four columns on a phone, a generated name fits only in two small lines, without its avatar. */
  @media (orientation: portrait) and (max-width: 34rem) {
    .dense {
      --avatar-size: 0;
    }
    .dense li {
      padding-inline: 0.15em 0.35em;
    }
    .dense .name {
      font-size: 0.625rem;
    }
  }

  /* Matches the `Table` layout that puts the standings beside the board. */
  @media (orientation: landscape) and ((min-width: 60rem) or (max-height: 32rem)) {
    ol {
      grid-template: none / minmax(0, 1fr);
      grid-auto-rows: minmax(0, 2rem);
      height: 100%;
    }
  }
  @media (orientation: landscape) and (min-width: 60rem) and (min-height: 32.01rem) {
    ol {
      grid-auto-rows: minmax(0, 4rem);
      gap: var(--space-2);
    }
    li {
      gap: var(--space-2);
      padding-inline: var(--space-3);
      border-radius: var(--radius);
    }
    .name {
      font-weight: 700;
    }
    .thumbnail {
      display: flex;
      flex: none;
      width: 2.75rem;
      height: 2.5rem;
      color: var(--fill, var(--accent));
    }
  }
</style>
