<script lang="ts">
  import { type RuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import BarChart, { type Bar } from '../../lib/ui/BarChart.svelte';
  import { formatDuration } from '../../lib/i18n/format.ts';
  import Panel from '../../lib/ui/Panel.svelte';
  import Stat from '../../lib/ui/Stat.svelte';
  import type { GameResult } from '../../domain/saved-games/results.ts';
  import { summarizeResults } from '../../domain/saved-games/summary.ts';

  let { rules, results }: { rules: RuleSet; results: readonly GameResult[] } = $props();

  const RECENT_GAME_COUNT = 20;
  const OVER_PAR_BUCKET_STARTS = [0, 1, 5, 10, 20, 40];

  const { playedCount, winCount, hintedWinCount, streak, bestStreak, timeMs, moves, overPar, overParValues } =
    $derived(summarizeResults(results));

  const percent = $derived(Math.round((100 * winCount) / playedCount));

  const metrics = $derived([
    { name: m.stats_time(), summary: timeMs, format: formatDuration },
    { name: m.stats_moves(), summary: moves, format: String },
    { name: m.stats_movesOverPar(), summary: overPar, format: (overParCount: number) => `+${overParCount}` },
  ]);

  const recentGameBars = $derived(
    results.slice(-RECENT_GAME_COUNT).map((result): Bar => {
      if (!result.won) return { value: 0, description: m.stats_timeChartLost(), variant: 'outlined' };
      const formatWin = result.hinted ? m.stats_timeChartWonWithHints : m.stats_timeChartWon;
      const description = formatWin({ time: formatDuration(result.timeMs) });
      return { value: result.timeMs, description, variant: result.hinted ? 'striped' : undefined };
    }),
  );

  function formatBucketLabel(min: number, max: number): string {
    if (min === 0) return m.stats_parChartPar();
    return max === Infinity ? m.stats_parChartOpenRange({ min }) : m.stats_parChartRange({ min, max });
  }

  const overParBars = $derived(
    OVER_PAR_BUCKET_STARTS.map((min, index): Bar => {
      const max = (OVER_PAR_BUCKET_STARTS[index + 1] ?? Infinity) - 1;
      const count = overParValues.filter((overParCount) => overParCount >= min && overParCount <= max).length;
      const label = formatBucketLabel(min, max);
      return { value: count, label, description: m.stats_parChartBar({ range: label, count }) };
    }),
  );
</script>

<Panel title={formatRuleSetName(rules)}>
  <div class="totals">
    <Stat large label={m.stats_played()} value={playedCount} />
    <Stat large label={m.stats_won()} value={winCount} />
    <Stat large label={m.stats_streak()} value={streak} />
    <Stat large label={m.stats_bestStreak()} value={bestStreak} />
  </div>
  <p class="muted">
    {hintedWinCount > 0
      ? m.stats_winRateWithHints({ percent, hintedCount: hintedWinCount })
      : m.stats_winRate({ percent })}
  </p>

  {#if timeMs}
    <table>
      <thead class="muted">
        <tr><td></td><th scope="col">{m.stats_best()}</th><th scope="col">{m.stats_median()}</th></tr>
      </thead>
      <tbody>
        {#each metrics as { name, summary, format } (name)}
          {#if summary}
            <tr>
              <th scope="row">{name}</th><td>{format(summary.best)}</td><td>{format(summary.median)}</td>
            </tr>
          {/if}
        {/each}
      </tbody>
    </table>
  {/if}

  {#if winCount > 0}
    <div>
      <BarChart title={m.stats_timeChartTitle()} bars={recentGameBars} />
      <small class="muted">{m.stats_timeChartLegend()}</small>
    </div>
  {/if}
  {#if overPar}<BarChart title={m.stats_parChartTitle()} bars={overParBars} />{/if}
</Panel>

<style>
  .totals {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
  }
  p {
    font-size: var(--text-sm);
  }
  small {
    font-size: var(--text-xs);
  }
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  thead {
    font-size: var(--text-xs);
  }
  th {
    font-weight: 400;
  }
  tbody tr {
    height: 2rem;
    border-top: 1px solid var(--line);
  }
  tbody th {
    text-align: left;
    white-space: nowrap;
  }
  td {
    width: 22%;
    font-weight: 700;
  }
</style>
