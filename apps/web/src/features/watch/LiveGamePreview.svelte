<!-- @component A list item that links to a live game and shows its boards in miniature. -->
<script lang="ts">
  import type { GameList } from '@pyramid/core/protocol';
  import { getRuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import Boards from '../../domain/racers/Boards.svelte';
  import GameClock from '../../domain/racers/GameClock.svelte';
  import { GameSubscription } from '../../domain/game-sync/live-game.svelte.ts';

  let { summary }: { summary: GameList['games'][number] } = $props();

  const subscription = new GameSubscription(
    untrack(() => summary.id),
    { glance: true },
  );
  const rulesName = $derived(formatRuleSetName(getRuleSet(summary.rules)));
  const kindLabel = $derived(
    summary.names.length === 1
      ? m.watch_daily()
      : summary.names.length === 2
        ? m.watch_race()
        : m.watch_raceOf({ count: summary.names.length }),
  );
  const [firstName = '', ...otherNames] = $derived(summary.names);
  const matchup = $derived(
    otherNames.reduce((first, second) => m.watch_versus({ first, second }), firstName),
  );
</script>

<a href="/g/{summary.id}">
  <header>
    <p>
      <b>{rulesName}</b> <small class="muted">{kindLabel}</small>
      <span class="visually-hidden">
        {matchup}
      </span>
    </p>
    {#if subscription.game}<GameClock game={subscription.game} />{/if}
  </header>
  <div inert>
    {#if subscription.game}<Boards game={subscription.game} preview />{/if}
  </div>
</a>

<style>
  a {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.25rem;
  }
  div {
    min-width: 0;
    aspect-ratio: 1.75;
  }
</style>
