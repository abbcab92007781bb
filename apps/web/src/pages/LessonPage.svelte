<script lang="ts">
  import { getRuleSet, VARIANT_IDS } from '@pyramid/core/rules';
  import LessonTable from '../domain/lesson/LessonTable.svelte';
  import { sanitizeReturnPath } from '../domain/lesson/paths.ts';
  import { getQueryParam, getRouteParam } from '../lib/router/router.svelte.ts';
  import NotFoundPage from './NotFoundPage.svelte';

  const variant = $derived(VARIANT_IDS.find((id) => id === getRouteParam('variant')));
  const returnPath = $derived(
    sanitizeReturnPath(getQueryParam('return') ?? `/play/${variant}`, location.origin),
  );
</script>

{#if variant}
  <LessonTable rules={getRuleSet(variant)} {returnPath} />
{:else}
  <NotFoundPage />
{/if}
