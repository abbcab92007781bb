<script lang="ts">
  import { m } from '@pyramid/messages';
  import Button from '../lib/ui/Button.svelte';
  import Notice from '../lib/ui/Notice.svelte';
  import Page from '../lib/ui/Page.svelte';
</script>

<Page title={m.app_notFoundTitle()} back="/">
  <Notice kind="empty" title={m.app_notFoundHeading()}>
    {m.common_brokenLink()}
    {#snippet actions()}
      <Button variant="primary" href="/">{m.common_goHome()}</Button>
      <Button href="/play/pyramid">{m.common_playPyramid()}</Button>
    {/snippet}
  </Notice>
</Page>
