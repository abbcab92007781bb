<script lang="ts">
  import type { LeagueInvite } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import QueryView from '../lib/api/QueryView.svelte';
  import { ApiQuery } from '../lib/api/api-query.svelte.ts';
  import { ApiAction } from '../lib/api/api-action.svelte.ts';
  import { me } from '../domain/session/me.svelte.ts';
  import NameChip from '../domain/session/NameChip.svelte';
  import PlayerName from '../domain/session/PlayerName.svelte';
  import { buildRequest } from '../lib/api/request.ts';
  import { navigateTo, getRouteParam } from '../lib/router/router.svelte.ts';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import Button from '../lib/ui/Button.svelte';
  import DesertIllustration from '../lib/ui/DesertIllustration.svelte';
  import Panel from '../lib/ui/Panel.svelte';
  import LeagueNotFound from '../features/league/LeagueNotFound.svelte';
  import LeagueName from '../features/league/LeagueName.svelte';
  import RichText from '../lib/i18n/RichText.svelte';

  const token = $derived(getRouteParam('token'));
  const inviteQuery = new ApiQuery(() => buildRequest('GET /league-invites/:token', { params: { token } }));

  let joinError = $state<string>();

  const openLeague = (id: string) => navigateTo(`/leagues/${id}`, { replace: true });

  const joinAction = new ApiAction(
    async () => openLeague((await me.callApi('POST /league-invites/:token/join', { params: { token } })).id),
    (reason) => (joinError = reason),
  );

  $effect(() => {
    if (inviteQuery.data?.leagueId) openLeague(inviteQuery.data.leagueId);
  });
</script>

<OnlinePage title={m.league_invitationTitle()}>
  {#if inviteQuery.isNotFound}
    <LeagueNotFound title={m.league_invitationNotFoundTitle()} reason={m.league_invitationNotFoundDetail()} />
  {:else}
    <QueryView
      query={inviteQuery}
      loadingTitle={m.league_invitationLoading()}
      errorTitle={m.league_invitationLoadFailed()}
    >
      {#snippet children({ name, owner, size }: LeagueInvite)}
        <Panel>
          <div class="illustration"><DesertIllustration /></div>
          <div class="description">
            <p class="eyebrow">{m.league_invitationHeading()}</p>
            <LeagueName {name} />
            <p class="muted">
              {#if owner}
                <RichText message={m.league_memberCountWithOwner} inputs={{ count: size }}>
                  {#snippet ownerName()}<b><PlayerName player={owner} linked /></b>{/snippet}
                </RichText>
              {:else}
                {m.league_memberCount({ count: size })}
              {/if}
            </p>
          </div>
          <p class="description">
            {m.league_invitationDetail()}
          </p>
          <div class="row">
            <RichText message={m.league_joinAs}>
              {#snippet nameChip()}<NameChip />{/snippet}
            </RichText>
          </div>
          <Button variant="primary" busy={joinAction.busy} onclick={joinAction.run}>{m.league_join()}</Button>
          {#if joinError}<p role="alert">{joinError}</p>{/if}
        </Panel>
      {/snippet}
    </QueryView>
  {/if}
</OnlinePage>

<style>
  .illustration {
    width: clamp(9rem, 28vh, 16rem);
    margin-inline: auto;
  }
  .description {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    text-align: center;
  }
  .row {
    justify-content: center;
  }
  [role='alert'] {
    color: var(--bad);
    text-align: center;
  }
  @media (max-height: 30rem) {
    .illustration {
      display: none;
    }
  }
</style>
