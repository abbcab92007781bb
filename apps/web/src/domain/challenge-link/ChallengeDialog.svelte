<script lang="ts">
  import type { ChallengeView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { onMount } from 'svelte';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import { callApi } from '../../lib/api/client.ts';
  import { me } from '../session/me.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import ChallengeLink from './ChallengeLink.svelte';
  import type { ChallengeSource } from './source.ts';

  let { source, onclose }: { source: ChallengeSource; onclose: () => void } = $props();

  let challenge = $state.raw<ChallengeView>();
  let errorMessage = $state<string>();

  const createAction = new ApiAction(
    async () => {
      errorMessage = undefined;
      const { id } = await me.sendRequest(source);
      challenge = await callApi('GET /challenges/:id', { params: { id } });
    },
    (message) => (errorMessage = message),
  );

  onMount(() => void createAction.run());
</script>

<Dialog title={m.challengeLink_title()} {onclose}>
  {#if challenge}
    <ChallengeLink {challenge} />
    <Button href="/c/{challenge.id}">{m.challengeLink_viewResults()}</Button>
  {:else if errorMessage}
    <Notice kind="error" title={m.challengeLink_createFailed()}>
      {errorMessage}
      {#snippet actions()}<Button variant="primary" onclick={createAction.run}>
          {m.common_tryAgain()}
        </Button>{/snippet}
    </Notice>
  {:else}
    <Notice kind="loading" title={m.challengeLink_creating()} />
  {/if}
</Dialog>
