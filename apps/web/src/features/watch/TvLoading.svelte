<!-- @component The loading or error state of the TV page. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import ConnectionGuard from '../../domain/session/ConnectionGuard.svelte';
  import type { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { formatError } from '../../lib/api/error-messages.ts';
  import LoadError from '../../lib/api/LoadError.svelte';
  import OnlinePage from '../../domain/session/OnlinePage.svelte';
  import Notice from '../../lib/ui/Notice.svelte';

  let { query }: { query?: ApiQuery<'GET /tv'> } = $props();
</script>

<OnlinePage title={m.watch_tvTitle()} back="/watch">
  {#if query?.error}
    <LoadError title={m.watch_tvLoadFailed()} detail={formatError(query.error)} onretry={query.refetch} />
  {:else}
    <ConnectionGuard errorTitle={m.watch_tvLoadFailed()}>
      <Notice kind="loading" title={m.watch_tvLoading()} />
    </ConnectionGuard>
  {/if}
</OnlinePage>
