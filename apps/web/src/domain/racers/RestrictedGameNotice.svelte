<!-- @component Explains why the viewer may not open a game, and links to the challenge or the daily that opens it. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { formatError } from '../../lib/api/error-messages.ts';
  import { toFields } from '../../lib/storage/storage.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Notice from '../../lib/ui/Notice.svelte';

  let { error }: { error: { reason: string; params: object } } = $props();

  const { challengeId } = $derived(toFields(error.params));
</script>

<Notice kind="empty" title={m.game_forbiddenTitle()}>
  {formatError(error)}
  {#snippet actions()}
    {#if typeof challengeId === 'string'}
      <Button variant="primary" href="/c/{challengeId}">{m.game_goToChallenge()}</Button>
    {:else}
      <Button variant="primary" href="/daily">{m.game_playDaily()}</Button>
    {/if}
    <Button href="/watch">{m.game_watchLiveGames()}</Button>
  {/snippet}
</Notice>
