<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import type { Profile } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import QueryView from '../../lib/api/QueryView.svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import { me } from '../../domain/session/me.svelte.ts';
  import PlayerName from '../../domain/session/PlayerName.svelte';
  import { buildRequest } from '../../lib/api/request.ts';
  import { formatDate } from '../../lib/i18n/dates.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import Stat from '../../lib/ui/Stat.svelte';
  import HeadToHead from './HeadToHead.svelte';
  import PastGames from './PastGames.svelte';
  import ProfileActions from './ProfileActions.svelte';
  import RatingGraph from './RatingGraph.svelte';
  import RichText from '../../lib/i18n/RichText.svelte';
  import Columns from '../../lib/ui/Columns.svelte';
  import Avatar from '../../domain/avatar/Avatar.svelte';

  let { id }: { id: string } = $props();

  const REFETCH_INTERVAL_MS = 60_000;

  const query = new ApiQuery(() => buildRequest('GET /players/:id', { params: { id } }), {
    refetchIntervalMs: REFETCH_INTERVAL_MS,
  });
  const isOwnProfile = $derived(me.player?.id === id);
</script>

{#if query.isNotFound}
  <Notice kind="empty" title={m.profile_notFoundTitle()}>
    {m.profile_notFoundDetail()}
    {#snippet actions()}<Button variant="primary" href="/daily">{m.profile_playDaily()}</Button>{/snippet}
  </Notice>
{:else}
  <QueryView {query} loadingTitle={m.profile_profileLoading()} errorTitle={m.profile_profileLoadFailed()}>
    {#snippet children(profile: Profile)}
      <Panel>
        <div class="summary">
          <div class="header">
            <span class="avatar"><Avatar playerId={profile.playerId} /></span>
            <div>
              <h2><PlayerName player={profile} hideAvatar /></h2>
              <small class="muted">{m.profile_joinedAt({ date: formatDate(profile.joinedAt) })}</small>
            </div>
            {#if isOwnProfile}<Button icon={KeyRound} href="/account" label={m.profile_account()} />{/if}
          </div>
          <div class="totals">
            <Stat large label={m.profile_dailyStreak()} value={profile.streak} />
            <Stat large label={m.profile_races()} value={profile.races} />
            <Stat large label={m.profile_firstPlaces()} value={profile.firsts} />
          </div>
        </div>
        {#if !isOwnProfile}<ProfileActions player={profile} />{/if}
      </Panel>

      <Columns>
        <Panel title={m.profile_rating()}>
          {#each profile.ratings as rating (rating.variant)}
            <RatingGraph {rating} />
          {:else}
            <p class="muted">
              <RichText message={m.profile_notRated}>
                {#snippet quickMatchLink(text: string)}<a href="/quick">{text}</a>{/snippet}
              </RichText>
            </p>
          {/each}
        </Panel>

        {#if profile.rivals.length > 0}<HeadToHead {profile} />{/if}
        {#snippet aside()}<PastGames {id} />{/snippet}
      </Columns>
    {/snippet}
  </QueryView>
{/if}

<style>
  .summary {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    align-items: center;
    gap: var(--space-4);
  }
  .header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
  }
  .avatar {
    --avatar-size: clamp(3.25rem, 9vw, 5rem);
  }
  h2 {
    font-size: clamp(var(--text-lg), 5.5vw, var(--text-xl));
    line-height: 1.3;
  }
  .totals {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
  }
</style>
