<!-- @component The dailies that are playable offline: an unfinished run, and stored past deals. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { DailyVariant } from '@pyramid/core/protocol';
  import { parseKnownDeck, getRuleSet, unwrapResult } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import { formatDay } from '../../lib/i18n/dates.ts';
  import { buildDealPath } from '../../domain/saved-games/saves.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import { estimateServerTime, storedRuns } from '../../domain/game-sync/stored-runs.ts';
  import { listPastDailies } from './past-dailies.ts';

  let { variant }: { variant: DailyVariant } = $props();

  const unfinishedRun = $derived(
    storedRuns
      .getAll()
      .find((run) => run.day && run.rules === variant && estimateServerTime(run) < run.endsAt),
  );
  const storedDailies = $derived(listPastDailies(variant));

  const buildDeckPath = (deck: string) =>
    buildDealPath({ rules: getRuleSet(variant), deck: unwrapResult(parseKnownDeck(deck)) });
</script>

{#if unfinishedRun}
  <Panel title={m.daily_offlineRunTitle()}>
    <p>{m.daily_offlineRunDetail()}</p>
    <Button variant="primary" icon={Play} href="/g/{unfinishedRun.id}">{m.daily_continue()}</Button>
  </Panel>
{/if}

{#if storedDailies.length > 0}
  <Panel title={m.daily_storedDailiesTitle()}>
    <p class="muted">{m.daily_storedDailiesDetail()}</p>
    <div class="days">
      {#each storedDailies as { id, day, deck } (id)}
        <Button href={buildDeckPath(deck)}>{formatDay(day)}</Button>
      {/each}
    </div>
  </Panel>
{/if}

<style>
  .days {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
    gap: var(--space-2);
  }
</style>
