<!-- @component One variant's daily: not started, in progress or ended, with the matching action. -->
<script lang="ts">
  import type { DailyStatus, DailyVariant } from '@pyramid/core/protocol';
  import { getRuleSet } from '@pyramid/core/rules';
  import { formatVariantName, m } from '@pyramid/messages';
  import BoardThumbnail from '../../domain/board/BoardThumbnail.svelte';
  import { buildDailyPath } from '../../domain/daily-deal/variants.ts';
  import { formatOrdinal } from '../../lib/i18n/format.ts';
  import Button from '../../lib/ui/Button.svelte';
  import { createDailyStartAction } from './start-action.ts';

  /** `status` is undefined until it has loaded. */
  let { variant, status }: { variant: DailyVariant; status?: DailyStatus } = $props();

  const startAction = createDailyStartAction();
  const run = $derived(status?.runs.find((entry) => entry.variant === variant));

  const stateText = $derived.by(() => {
    if (!status) return '';
    if (!run) return m.dailyTiles_notStarted();
    if (run.fewestLeft === null) return m.dailyTiles_inProgress();
    return run.fewestLeft === 0 ? m.dailyTiles_cleared() : m.dailyTiles_cardsLeft({ count: run.fewestLeft });
  });
</script>

<article aria-label={formatVariantName(variant)} class={{ cleared: run?.fewestLeft === 0 }}>
  <div class="summary">
    <span class="thumbnail"><BoardThumbnail rules={getRuleSet(variant)} cleared={0} /></span>
    <h3>{formatVariantName(variant)}</h3>
    <p class="muted">{stateText}</p>
  </div>
  {#if !run}
    <Button
      variant="primary"
      disabled={!status}
      busy={startAction.busy}
      onclick={() => startAction.run(variant)}
    >
      {m.dailyTiles_start()}
    </Button>
  {:else if run.fewestLeft === null}
    <Button variant="primary" href="/g/{run.gameId}">{m.dailyTiles_continue()}</Button>
  {:else if run.standing}
    <Button href={buildDailyPath(variant)}>
      {m.dailyTiles_standing({ place: formatOrdinal(run.standing.rank), total: run.standing.total })}
    </Button>
  {:else}
    <Button href="/g/{run.gameId}">{m.dailyTiles_unranked()}</Button>
  {/if}
</article>

<style>
  article {
    display: grid;
    align-content: space-between;
    gap: var(--space-2);
    padding: clamp(var(--space-2), 1.5vw, var(--space-4));
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    container-type: inline-size;
  }

  .summary {
    display: grid;
    justify-items: center;
    text-align: center;
  }

  .thumbnail {
    display: flex;
    width: 3.25rem;
    height: 2.75rem;
    margin-block: var(--space-1);
    color: var(--accent);
  }

  .cleared .thumbnail {
    color: var(--gold-deep);
  }

  h3 {
    font-size: var(--text-lg);
  }

  p {
    min-height: 1.4em;
    font-size: var(--text-sm);
  }

  .cleared p {
    color: var(--good);
    font-weight: 700;
  }

  @container (min-width: 15rem) {
    .summary {
      grid-template-columns: auto 1fr;
      justify-items: start;
      column-gap: var(--space-4);
      margin-bottom: var(--space-1);
    }

    .thumbnail {
      grid-row: span 2;
      width: 5rem;
      height: 4.25rem;
    }

    h3 {
      align-self: end;
      font-size: var(--text-xl);
    }
  }
</style>
