<script lang="ts">
  import { m } from '@pyramid/messages';
  import Button from '../../lib/ui/Button.svelte';
  import Notice from '../../lib/ui/Notice.svelte';

  let { title, reason }: { title: string; reason: string } = $props();
</script>

<Notice kind="empty" {title}>
  {reason}
  {#snippet actions()}
    <Button variant="primary" href="/leagues">{m.league_listLink()}</Button>
    <Button href="/daily">{m.league_playDaily()}</Button>
  {/snippet}
</Notice>
