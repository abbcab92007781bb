<!-- @component Runs on every page: checks for updates, sends pending moves, syncs solo results and listens for notifications. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getCurrentPath } from '../lib/router/router.svelte.ts';
  import { storedRuns } from '../domain/game-sync/stored-runs.ts';
  import InboxTasks from '../features/inbox/InboxTasks.svelte';
  import { reloadOnNavigation, watchForUpdates } from './updates.ts';

  const path = $derived(getCurrentPath());
  // Excludes the game of the current page, whose own GameSync sends its moves.
  const unsentRuns = $derived.by(() => {
    const currentPath = path;
    return storedRuns.getAll().filter(({ id, pending }) => pending.length > 0 && currentPath !== `/g/${id}`);
  });

  const loadPendingMoveSync = () =>
    import('../domain/game-sync/PendingMoveSync.svelte').catch(() => undefined);

  /** A sign-in ends on /account. On other pages the offer could interrupt a game. */
  const RESULTS_OFFER_PATHS = ['/account', '/stats'];

  const loadResultsOffer = () => import('../domain/solo-sync/ResultsOffer.svelte').catch(() => undefined);

  async function loadSoloSync(): Promise<void> {
    const syncModule = await import('../domain/solo-sync/solo-sync.ts').catch(() => undefined);
    if (syncModule) syncModule.startSoloSync();
    else addEventListener('online', () => void loadSoloSync(), { once: true });
  }

  let lastPath = getCurrentPath();
  $effect(() => {
    reloadOnNavigation(lastPath, path);
    lastPath = path;
  });

  onMount(() => {
    if (import.meta.env.PROD) watchForUpdates();
    void loadSoloSync();
  });
</script>

<InboxTasks />

{#each unsentRuns as { id } (id)}
  {#await loadPendingMoveSync() then syncModule}
    {#if syncModule}<syncModule.default gameId={id} />{/if}
  {/await}
{/each}

{#if RESULTS_OFFER_PATHS.includes(path)}
  {#await loadResultsOffer() then offerModule}
    {#if offerModule}<offerModule.default />{/if}
  {/await}
{/if}
