<script lang="ts">
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Notice from '../../lib/ui/Notice.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<Notice kind="empty" title={m.watch_noLiveGames()} {children}>
  {#snippet actions()}
    <Button variant="primary" href="/race">{m.watch_startRace()}</Button>
    <Button href="/daily">{m.watch_playDaily()}</Button>
  {/snippet}
</Notice>
