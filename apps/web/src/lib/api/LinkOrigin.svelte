<!-- @component Passes `children` an origin that other devices can reach, and shows a warning if there is none. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import RichText from '../i18n/RichText.svelte';
  import { ApiQuery } from './api-query.svelte.ts';
  import { buildRequest } from './request.ts';

  let { children }: { children: Snippet<[origin: string]> } = $props();

  const site = new ApiQuery(() => buildRequest('GET /site'));

  // On another device, a loopback host name refers to that device.
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
</script>

{@render children((isLoopback && site.data?.sharedOrigin) || location.origin)}
{#if isLoopback && site.data?.sharedOrigin === null}
  <small class="muted">
    <RichText message={m.api_localLinkWarning} />
  </small>
{/if}
