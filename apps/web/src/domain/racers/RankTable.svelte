<!-- @component Players by rank: a leaderboard, a challenge's results, a league's table. -->
<script
  lang="ts"
  generics="Row extends PlayerRef & { rank: number | null; gameId?: string | null; kind?: RunView['kind'] }"
>
  import '../../lib/ui/standings.css';
  import Play from '@lucide/svelte/icons/play';
  import type { PlayerRef, RunView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import { me } from '../session/me.svelte.ts';
  import RacerName from './RacerName.svelte';

  interface Props {
    rows: readonly Row[];
    /** The headings of `cells`, which follow the name. */
    columns: string[];
    cells: Snippet<[Row]>;
    /** Whether the viewer may open a row's run. */
    canViewRun?: (row: Row) => boolean;
  }

  let { rows, columns, cells, canViewRun = () => false }: Props = $props();

  const hasLinks = $derived(rows.some(canViewRun));
</script>

<table class="standings">
  <thead>
    <tr>
      <th><span class="visually-hidden">{m.racers_rankColumn()}</span></th>
      <th class="name">{m.racers_playerColumn()}</th>
      {#each columns as column (column)}<th>{column}</th>{/each}
      {#if hasLinks}<th><span class="visually-hidden">{m.racers_runColumn()}</span></th>{/if}
    </tr>
  </thead>
  <tbody>
    <!-- Keyed by `gameId`, because a challenge's sender may have two rows: the ghost and an attempt. -->
    {#each rows as row (row.gameId ?? row.playerId)}
      {const isViewer = $derived(row.playerId === me.player?.id)}
      <tr class={{ you: isViewer }} aria-current={isViewer}>
        <td class={['place', { podium: row.rank && row.rank <= 3 }]}>
          {#if row.rank}{row.rank}{:else}<span role="img" aria-label={m.racers_unranked()}>–</span>{/if}
        </td>
        <td class="name"><RacerName racer={{ ...row, kind: row.kind ?? 'player' }} linked /></td>
        {@render cells(row)}
        {#if hasLinks}
          <td class="run">
            {#if canViewRun(row)}
              <a
                href="/g/{row.gameId}"
                title={m.racers_viewRun()}
                aria-label={m.racers_viewPlayerRun({ name: row.name })}
              >
                <Play size={16} />
              </a>
            {/if}
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td {
    height: 2.25rem;
  }
  .podium {
    color: var(--gold-text);
  }
  td.run {
    padding: 0;
  }
  a {
    display: grid;
    place-items: center;
    width: 2rem;
    height: 2.25rem;
  }
  /* Leaves room for a generated name and its avatar on a phone. */
  @media (max-width: 26rem) {
    table {
      width: calc(100% + 2 * var(--space-2));
      margin-inline: calc(-1 * var(--space-2));
    }
    table.standings :global(:is(th, td):not(.run)) {
      padding-inline: 0.2rem;
    }
  }
</style>
