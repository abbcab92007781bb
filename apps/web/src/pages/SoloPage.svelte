<script lang="ts">
  import { parseRuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import type { Component } from 'svelte';
  import { getHashParams, parseDealQuery } from '../domain/deal/link.ts';
  import { formatFailure } from '../lib/i18n/failures.ts';
  import { getRouteParam, updateUrl } from '../lib/router/router.svelte.ts';
  import SoloTable from '../features/solo/SoloTable.svelte';
  import LoadFailedPage from './LoadFailedPage.svelte';

  const rulesId = $derived(getRouteParam('variant'));
  const rules = $derived(parseRuleSet(rulesId));

  /** Recomputed when `rulesId` changes, and reassigned on hashchange. */
  let urlState = $derived({ rulesId, query: getHashParams() });
  const parsedLink = $derived(
    rules.ok && urlState.query.toString() !== '' ? parseDealQuery(rules.value, urlState.query) : undefined,
  );

  const failure = $derived(
    rules.ok
      ? parsedLink?.ok === false && { title: m.solo_invalidLinkTitle(), reason: parsedLink.reason }
      : { title: m.solo_unknownRulesTitle(), reason: formatFailure(rules) },
  );

  /** Imported on demand, to keep it out of the first load. */
  let ErrorPage = $state.raw<Component<{ title: string; reason: string }>>();
  $effect(() => {
    if (!failure) return;
    import('./InvalidDealPage.svelte').then(
      (pageModule) => (ErrorPage = pageModule.default),
      () => (ErrorPage = LoadFailedPage as Component<object>),
    );
  });

  // Remove the hash, so that a reload does not open the linked deal again.
  $effect(() => {
    if (parsedLink?.ok) updateUrl((url) => (url.hash = ''));
  });
</script>

<svelte:window onhashchange={() => (urlState = { rulesId, query: getHashParams() })} />

{#if failure}
  <ErrorPage title={failure.title} reason={failure.reason} />
{:else if rules.ok && parsedLink?.ok !== false}
  {#key urlState}<SoloTable rules={rules.value} linkedGame={parsedLink?.value} />{/key}
{/if}
