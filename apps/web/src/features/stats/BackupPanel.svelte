<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import { createLocalizedFailure } from '../../lib/i18n/failures.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import { exportBackup, importBackup, MAX_BACKUP_BYTES, type SkipReason } from './backup.ts';
  import { recordMigratedLosses } from './migrated-losses.ts';

  const SKIPPED_GAME_MESSAGES: Record<SkipReason, (inputs: { rules: string }) => string> = {
    duplicate: m.stats_importSkippedDuplicateGame,
    finished: m.stats_importSkippedFinishedGame,
    occupied: m.stats_importSkippedOccupiedGame,
  };

  let fileInput = $state<HTMLInputElement>();
  let importResult = $state.raw<ReturnType<typeof importBackup>>();

  function downloadBackup() {
    const href = URL.createObjectURL(new Blob([exportBackup()], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: 'pyramid-race.json' }).click();
  }

  async function importSelectedFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (!file) return;
    importResult =
      file.size > MAX_BACKUP_BYTES
        ? createLocalizedFailure(m.stats_importTooLarge())
        : importBackup(await file.text());
    // Without this reset, selecting the same file again fires no change event.
    input.value = '';
    recordMigratedLosses();
  }
</script>

<Panel title={m.stats_backupTitle()}>
  <p class="muted">
    {m.stats_backupDetail()}
  </p>
  <div class="row">
    <Button icon={Download} onclick={downloadBackup}>{m.stats_export()}</Button>
    <Button icon={Upload} onclick={() => fileInput?.click()}>{m.stats_import()}</Button>
  </div>
  <input
    type="file"
    accept=".json,application/json"
    hidden
    bind:this={fileInput}
    onchange={importSelectedFile}
  />
  {#if importResult?.ok}
    {const { resultCount, gameCount, skippedResultCount, skippedGames } = $derived(importResult.value)}
    <div role="status">
      <p><b>{m.stats_importSucceeded({ resultCount, gameCount })}</b></p>
      {#if skippedResultCount > 0}<p>{m.stats_importSkippedResults({ count: skippedResultCount })}</p>{/if}
      {#each skippedGames as { rules, reason }, index (index)}
        <p>{SKIPPED_GAME_MESSAGES[reason]({ rules: formatRuleSetName(rules) })}</p>
      {/each}
    </div>
  {:else if importResult}
    <p class="error" role="alert">{m.stats_importFailed({ reason: importResult.reason })}</p>
  {/if}
</Panel>

<style>
  p {
    font-size: var(--text-sm);
  }
  .row > :global(*) {
    flex: 1;
  }
  .error {
    color: var(--bad);
  }
</style>
