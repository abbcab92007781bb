<script lang="ts">
  import { m } from '@pyramid/messages';
  import Button from '../lib/ui/Button.svelte';
  import Notice from '../lib/ui/Notice.svelte';
  import Page from '../lib/ui/Page.svelte';

  let { title, reason }: { title: string; reason: string } = $props();
</script>

<Page title={m.solo_title()} back="/">
  <Notice kind="error" {title}>
    {reason}
    {#snippet actions()}
      <Button variant="primary" href="/deal">{m.solo_enterDeal()}</Button>
      <Button href="/">{m.common_goHome()}</Button>
    {/snippet}
  </Notice>
</Page>
