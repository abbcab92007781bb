<script lang="ts">
  import { m } from '@pyramid/messages';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { isLoginResponse } from './login-response.ts';

  let { title, detail, onretry }: { title: string; detail: string; onretry: () => unknown } = $props();

  /** Only a navigation can reach the page of a login proxy, so this reloads if one answers. */
  async function retryLoad() {
    onretry();
    const response = await fetch('/', { method: 'HEAD', redirect: 'manual' }).catch(() => undefined);
    if (response && isLoginResponse(response)) location.reload();
  }
</script>

<Notice kind="error" {title}>
  {detail}
  {#snippet actions()}
    <Button variant="primary" onclick={retryLoad}>{m.common_tryAgain()}</Button>
    <Button href="/play/pyramid">{m.api_playSolo()}</Button>
  {/snippet}
</Notice>
