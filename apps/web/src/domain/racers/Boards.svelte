<!-- @component A grid of all racers' boards. -->
<script lang="ts">
  import BoardThumbnail from '../board/BoardThumbnail.svelte';
  import BoardGrid from './BoardGrid.svelte';
  import type { LiveGame } from '../game-sync/live-game.svelte.ts';
  import { formatRacerName } from './names.ts';
  import RacerBoard from './RacerBoard.svelte';
  import RacerTag from './RacerTag.svelte';

  /** With `preview`, only the first two boards are shown, in one row. */
  let { game, preview = false }: { game: LiveGame; preview?: boolean } = $props();

  // A daily's ghost has no board to show.
  const allRacers = $derived(
    game.racers.filter((racer) => racer.kind !== 'ghost' || game.view.kind !== 'daily'),
  );
  const racers = $derived(preview ? allRacers.slice(0, 2) : allRacers);
</script>

<BoardGrid rules={game.rules} boardCount={racers.length} singleRow={preview}>
  {#each racers as racer (racer.playerId)}
    <section aria-label={formatRacerName(racer)}>
      <header class={{ framed: !preview }}>
        <RacerTag {racer} showPlace={allRacers.length > 1} linked={!preview} />
      </header>
      {#if game.view.phase === 'playing' && !racer.run}
        <!-- A participant sees only which slots the opponents have cleared. -->
        <div><BoardThumbnail rules={game.rules} cleared={racer.cleared} /></div>
      {:else}
        <RacerBoard rules={game.rules} {racer} secondary={preview} />
      {/if}
    </section>
  {/each}
</BoardGrid>

<style>
  div {
    display: flex;
    justify-content: center;
    padding: 10cqi;
    color: var(--accent);
  }
  header {
    display: flex;
    justify-self: center;
    max-width: 100%;
  }
  .framed {
    padding: 0.125rem min(var(--space-3), 5cqi);
    border-radius: 1rem;
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
  }
</style>
