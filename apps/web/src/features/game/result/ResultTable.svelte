<!-- @component The final standings. A rated race adds a rating column, and an unrated race a column of series wins. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import '../../../lib/ui/standings.css';
  import { formatDuration, formatOrdinal } from '../../../lib/i18n/format.ts';
  import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
  import FriendButton from '../../../domain/friends/FriendButton.svelte';
  import RacerName from '../../../domain/racers/RacerName.svelte';
  import { sortByPlace } from '../../../domain/racers/outcome.ts';

  let { game }: { game: LiveGame } = $props();

  const { view } = $derived(game);
  /** A rated race has no space for this column, so `RaceResult` shows its button. */
  const hasFriendColumn = $derived(
    view.race?.rated === false &&
      game.ownRacer &&
      game.racers.some(({ kind, isYou }) => kind === 'player' && !isYou),
  );
</script>

<table class="standings">
  <thead>
    <tr>
      <th colspan="2"><span class="visually-hidden">{m.game_placeAndName()}</span></th>
      <th>{m.game_cardsLeftLabel()}</th>
      <th>{m.game_timeLabel()}</th>
      {#if view.kind === 'race'}<th>{view.race.rated ? m.game_ratingLabel() : m.game_winsLabel()}</th>{/if}
      {#if hasFriendColumn}<th><span class="visually-hidden">{m.friends_title()}</span></th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each sortByPlace(game.racers) as racer (racer.playerId)}
      <tr class={{ you: racer.isYou }}>
        <td class="place">{racer.place ? formatOrdinal(racer.place) : '–'}</td>
        <td class="name">
          <RacerName {racer} linked />{#if racer.headStartS > 0}<small class="muted">
              {m.racers_headStart({ seconds: racer.headStartS })}
            </small>{/if}
        </td>
        <td>{racer.fewestLeft}</td>
        <td>{racer.scored?.moves ? formatDuration(racer.scored.timeMs, { tenths: true }) : '–'}</td>
        {#if racer.rating}
          {const { before, change } = $derived(racer.rating)}
          <td>
            {before + (change ?? 0)}
            {#if change !== null}
              <b class={{ gain: change > 0, loss: change < 0 }}>{change < 0 ? '−' : '+'}{Math.abs(change)}</b>
            {/if}
          </td>
        {:else if view.kind === 'race'}
          <td>{racer.wins}</td>
        {/if}
        {#if hasFriendColumn}<td class="friend"><FriendButton player={racer} compact /></td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  small {
    display: block;
    font-weight: 400;
  }
  /* The minimum size of a pointer target in WCAG 2.2. */
  td :global(a) {
    align-items: center;
    min-height: 1.5rem;
  }
  table.standings td.friend {
    padding: 0;
  }
  .friend :global(.button) {
    width: 2rem;
    min-height: 1.75rem;
    color: var(--accent);
    vertical-align: middle;
  }
  .gain {
    color: var(--good);
  }
  .loss {
    color: var(--bad);
  }
  /* Leaves room for a generated name and its avatar on a phone. */
  @media (max-width: 26rem) {
    table {
      width: calc(100% + 2 * var(--space-3));
      margin-inline: calc(-1 * var(--space-3));
    }
    table.standings :global(:is(th, td):not(.run)) {
      padding-inline: 0.28rem;
    }
  }
</style>
