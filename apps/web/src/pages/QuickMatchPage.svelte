<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import { FIRST_MOVE_TIMEOUT_MS } from '@pyramid/core/limits';
  import { m } from '@pyramid/messages';
  import { getVariantParam, VARIANT_OPTIONS } from '../domain/daily-deal/variants.ts';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import { setQueryParam } from '../lib/router/router.svelte.ts';
  import Button from '../lib/ui/Button.svelte';
  import DesertIllustration from '../lib/ui/DesertIllustration.svelte';
  import Panel from '../lib/ui/Panel.svelte';
  import Segmented from '../lib/ui/Segmented.svelte';
  import SearchStatus from '../features/quick-match/SearchStatus.svelte';
  import { onMount } from 'svelte';
  import { redirectToLesson } from '../domain/daily-deal/lesson-redirect.ts';
  import { ApiAction } from '../lib/api/api-action.svelte.ts';

  // The `seek` query parameter, set by the "New opponent" link, starts a search immediately.
  const variantParam = getVariantParam('seek');

  const variant = $derived(getVariantParam('variant') ?? variantParam ?? 'pyramid');
  let isSearching = $state(false);

  const searchAction = new ApiAction(async () => {
    isSearching = !(await redirectToLesson(variant, `/quick?variant=${variant}`));
  });

  /** Removes `seek`, so that a reload does not search again. */
  function cancelSearch() {
    isSearching = false;
    setQueryParam('variant', variant);
    setQueryParam('seek', undefined);
  }

  onMount(() => {
    if (variantParam) void searchAction.run();
  });
</script>

<OnlinePage title={m.quickMatch_title()} back="/race">
  {#if isSearching}
    <SearchStatus {variant} oncancel={cancelSearch} />
  {:else}
    <div><DesertIllustration /></div>
    <Panel>
      <p>{m.quickMatch_introduction()}</p>
      <Segmented
        label={m.quickMatch_variantLabel()}
        options={VARIANT_OPTIONS}
        value={variant}
        onchange={(selectedVariant: string) => setQueryParam('variant', selectedVariant)}
      />
      <Button variant="primary" icon={Zap} busy={searchAction.busy} onclick={searchAction.run}>
        {m.quickMatch_start()}
      </Button>
      <small class="muted">
        {m.quickMatch_firstMoveNote({ seconds: FIRST_MOVE_TIMEOUT_MS / 1000 })}
      </small>
    </Panel>
  {/if}
</OnlinePage>

<style>
  div {
    align-self: center;
    width: min(100%, 38vh);
  }
  small {
    text-align: center;
    text-wrap: balance;
  }
</style>
