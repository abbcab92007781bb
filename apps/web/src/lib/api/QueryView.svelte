<!-- @component Renders `children` with the query's data, or else its error or loading state. -->
<script lang="ts" generics="Route extends QueryRoute">
  import type { RouteResponse } from '@pyramid/core/protocol';
  import type { Snippet } from 'svelte';
  import Notice from '../ui/Notice.svelte';
  import type { ApiQuery, QueryRoute } from './api-query.svelte.ts';
  import { formatError } from './error-messages.ts';
  import LoadError from './LoadError.svelte';

  interface Props {
    query: ApiQuery<Route>;
    loadingTitle: string;
    errorTitle: string;
    children: Snippet<[RouteResponse<Route>]>;
  }

  let { query, loadingTitle, errorTitle, children }: Props = $props();
</script>

{#if query.data}
  {@render children(query.data)}
{:else if query.error}
  <LoadError title={errorTitle} detail={formatError(query.error)} onretry={query.refetch} />
{:else}
  <Notice kind="loading" title={loadingTitle} />
{/if}
