<script lang="ts">
  import { parseRuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import { getAbortSignal, onMount, untrack } from 'svelte';
  import DailyCalendar from '../features/daily/DailyCalendar.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Columns from '../lib/ui/Columns.svelte';
  import Notice from '../lib/ui/Notice.svelte';
  import Page from '../lib/ui/Page.svelte';
  import Panel from '../lib/ui/Panel.svelte';
  import { computeMissingPars } from '../features/stats/missing-pars.ts';
  import { recordMigratedLosses } from '../features/stats/migrated-losses.ts';
  import { loadResults } from '../domain/saved-games/results.ts';
  import RuleSetStats from '../features/stats/RuleSetStats.svelte';
  import BackupPanel from '../features/stats/BackupPanel.svelte';

  onMount(recordMigratedLosses);

  const results = $derived(loadResults());
  const resultCount = $derived(results.length);

  /** Ordered by most recent result. */
  const ruleSets = $derived(
    [...new Set(results.map((result) => result.rules).reverse())]
      .map(parseRuleSet)
      .flatMap((rules) => (rules.ok ? rules.value : [])),
  );

  $effect(() => {
    if (resultCount > 0)
      void computeMissingPars(
        untrack(() => results),
        getAbortSignal(),
      );
  });
</script>

<Page title={m.stats_title()} back="/" wide>
  <Columns>
    {#each ruleSets as rules (rules.id)}
      <RuleSetStats {rules} results={results.filter((result) => result.rules === rules.id)} />
    {:else}
      <Panel>
        <Notice kind="empty" title={m.stats_emptyTitle()}>
          {m.stats_emptyDetail()}
          {#snippet actions()}<Button variant="primary" href="/play/pyramid">
              {m.common_playPyramid()}
            </Button>{/snippet}
        </Notice>
      </Panel>
    {/each}
    {#snippet aside()}
      <DailyCalendar />
      <BackupPanel />
    {/snippet}
  </Columns>
</Page>
