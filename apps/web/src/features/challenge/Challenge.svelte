<!-- @component The summary of the challenge `id`, and the results of its attempts. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import QueryView from '../../lib/api/QueryView.svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { me } from '../../domain/session/me.svelte.ts';
  import OnlinePage from '../../domain/session/OnlinePage.svelte';
  import { buildRequest } from '../../lib/api/request.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import Attempts from './Attempts.svelte';
  import ChallengeLink from '../../domain/challenge-link/ChallengeLink.svelte';
  import ChallengeSummary from './ChallengeSummary.svelte';
  import Columns from '../../lib/ui/Columns.svelte';

  let { id }: { id: string } = $props();

  const REFETCH_INTERVAL_MS = 3000;

  const query = new ApiQuery(() => buildRequest('GET /challenges/:id', { params: { id } }), {
    refetchIntervalMs: REFETCH_INTERVAL_MS,
  });
  const isSender = $derived(query.data?.ghost.playerId === me.player?.id);
</script>

<OnlinePage title={m.challenge_title()} back={query.data && isSender ? '/race' : '/'} wide>
  {#if query.isNotFound}
    <Notice kind="error" title={m.challenge_notFoundTitle()}>
      {m.challenge_notFoundDetail()}
      {#snippet actions()}<Button variant="primary" href="/race">{m.challenge_startRace()}</Button>{/snippet}
    </Notice>
  {:else}
    <QueryView
      {query}
      loadingTitle={m.challenge_challengeLoading()}
      errorTitle={m.challenge_challengeLoadFailed()}
    >
      {#snippet children(challenge)}
        <Columns>
          <ChallengeSummary {challenge} {isSender} />
          {#snippet aside()}
            <Attempts {challenge} />
            {#if isSender}<Panel title={m.challenge_shareTitle()}><ChallengeLink {challenge} /></Panel>{/if}
          {/snippet}
        </Columns>
      {/snippet}
    </QueryView>
  {/if}
</OnlinePage>
