<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import type { RaceView } from '@pyramid/core/protocol';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
  import InviteFriends from '../../../domain/friends/InviteFriends.svelte';
  import HowToPlay from '../../../domain/help/HowToPlay.svelte';
  import { formatRacerName } from '../../../domain/racers/names.ts';
  import Invite from '../../../domain/room/Invite.svelte';
  import { me } from '../../../domain/session/me.svelte.ts';
  import OnlinePage from '../../../domain/session/OnlinePage.svelte';
  import { ApiAction } from '../../../lib/api/api-action.svelte.ts';
  import { ApiQuery } from '../../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../../lib/api/request.ts';
  import { formatDuration } from '../../../lib/i18n/format.ts';
  import { getQueryParam, navigateTo, setQueryParam } from '../../../lib/router/router.svelte.ts';
  import Badge from '../../../lib/ui/Badge.svelte';
  import Button from '../../../lib/ui/Button.svelte';
  import Columns from '../../../lib/ui/Columns.svelte';
  import DesertIllustration from '../../../lib/ui/DesertIllustration.svelte';
  import Panel from '../../../lib/ui/Panel.svelte';
  import TextWithNames from '../../../lib/ui/TextWithNames.svelte';
  import ReactionFeed from '../reactions/ReactionFeed.svelte';
  import { isInvited } from '../rounds/paths.ts';
  import PreviousRoundLink from '../rounds/PreviousRoundLink.svelte';
  import HeadStartsDialog from './HeadStartsDialog.svelte';
  import JoinNotifier from './JoinNotifier.svelte';
  import LobbyActions from './LobbyActions.svelte';
  import LockSwitch from './LockSwitch.svelte';
  import RulesDialog from './RulesDialog.svelte';
  import Seats from './Seats.svelte';
  import Visibility from './Visibility.svelte';

  let { game, race }: { game: LiveGame; race: RaceView } = $props();

  const DEAL_LABELS = { winnable: m.game_winnableDeal, any: m.game_anyDeal, known: m.game_knownDeal };

  let isHelpOpen = $state(false);
  let isHeadStartsDialogOpen = $state(false);

  const { ownRacer, racers, rules } = $derived(game);
  const { id: gameId } = $derived(game.view);
  const viewerId = $derived(game.state.viewerId ?? '');
  const isHost = $derived(race.hostId === viewerId);
  const isParticipant = $derived(ownRacer !== undefined || isHost);
  const hasFreeSeat = $derived(racers.length + race.reserved.length < race.seats);

  // The game names only the seated players. The room also names the host and those who have yet to answer.
  const roomQuery = new ApiQuery(() =>
    buildRequest('GET /rooms/:id', { params: { id: race.roomId ?? gameId } }),
  );
  const members = $derived(roomQuery.data?.members ?? []);
  const isSeated = $derived(ownRacer !== undefined);
  let wasSeated = untrack(() => isSeated);
  $effect(() => {
    // Taking a seat makes the viewer a member.
    if (isSeated !== wasSeated) void untrack(roomQuery.refetch);
    wasSeated = isSeated;
  });

  const host = $derived([...racers, ...members].find(({ playerId }) => playerId === race.hostId));
  const obstacle = $derived.by(() => {
    if (race.removed.includes(viewerId)) return 'removed';
    if (!hasFreeSeat && !race.reserved.includes(viewerId)) return 'full';
    const isMember = members.some(({ playerId }) => playerId === viewerId);
    return race.locked && !isMember && !isInvited() ? 'locked' : undefined;
  });
  const timeLimit = $derived(
    race.timeLimitS % 60 === 0
      ? m.game_timeLimitMinutes({ count: race.timeLimitS / 60 })
      : formatDuration(race.timeLimitS * 1000),
  );

  const params = $derived({ id: gameId });
  const leaveAction = new ApiAction(() =>
    me.callApi('POST /games/:id/leave', { params }).then(() => navigateTo('/race')),
  );
</script>

{#snippet seats()}
  <Panel title={formatRuleSetName(rules)}>
    {#snippet aside()}
      <button class="link" onclick={() => (isHelpOpen = true)}>{m.game_howToPlay()}</button>
    {/snippet}
    <p class="row badges">
      <Badge>{timeLimit}</Badge>
      <Badge tone={race.deal === 'known' ? 'gold' : 'neutral'}>{DEAL_LABELS[race.deal]()}</Badge>
      {#if race.round > 1}<Badge>{m.game_notRated()}</Badge>{/if}
      {#if race.locked}<Badge icon={Lock}>{m.game_locked()}</Badge>{/if}
    </p>
    <Seats
      {racers}
      {race}
      {members}
      {viewerId}
      onremove={isHost
        ? (playerId: string) => me.callApi('POST /games/:id/remove', { params, body: { playerId } })
        : undefined}
    />
    <LobbyActions {game} {race} {obstacle}>
      <Visibility {gameId} isPrivate={race.private} {isHost} />
    </LobbyActions>
  </Panel>
{/snippet}

<OnlinePage
  title={race.round > 1 ? m.game_roundTitle({ round: race.round }) : m.game_raceTitle()}
  back={isParticipant ? '/race' : '/'}
  wide={isParticipant}
>
  {#if isParticipant}
    <Columns children={seats}>
      {#snippet aside()}
        {#if racers.length < race.seats}
          <InviteFriends
            {gameId}
            {hasFreeSeat}
            excludedIds={[...racers.map(({ playerId }) => playerId), ...race.reserved, ...race.removed]}
          />
        {/if}
        {#if racers.length < race.seats && race.roomId && race.code}<Invite
            roomId={race.roomId}
            code={race.code}
          />{/if}
        {#if isHost}
          <Panel>
            <div class="row host-actions">
              <Button onclick={() => setQueryParam('edit', 'rules')}>{m.game_changeRules()}</Button>
              <Button disabled={racers.length === 0} onclick={() => (isHeadStartsDialogOpen = true)}>
                {m.game_headStarts()}
              </Button>
            </div>
            <LockSwitch {gameId} isLocked={race.locked} />
          </Panel>
        {/if}
        <PreviousRoundLink />
        <Button variant="quiet" busy={leaveAction.busy} onclick={leaveAction.run}>
          {ownRacer ? m.game_leave() : m.game_closeLobby()}
        </Button>
      {/snippet}
    </Columns>
  {:else}
    {#if !obstacle && host && !race.reserved.includes(viewerId)}
      <div class="welcome">
        <DesertIllustration />
        <h2><TextWithNames text={m.game_hostInvites({ name: formatRacerName(host) })} /></h2>
      </div>
    {/if}
    {@render seats()}
    <PreviousRoundLink />
  {/if}
  <div class="feed"><ReactionFeed {game} /></div>
</OnlinePage>

{#if isParticipant}<JoinNotifier {racers} />{/if}
{#if isHelpOpen}<HowToPlay {rules} onclose={() => (isHelpOpen = false)} />{/if}
{#if isHost && getQueryParam('edit') === 'rules'}
  <RulesDialog {game} {race} onclose={() => setQueryParam('edit', undefined)} />
{:else if isHost && isHeadStartsDialogOpen}
  <HeadStartsDialog {game} onclose={() => (isHeadStartsDialogOpen = false)} />
{/if}

<style>
  .welcome {
    display: grid;
    grid-template-columns: min(100%, 30vh);
    justify-content: center;
    gap: var(--space-3);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .link {
    padding-block: var(--space-1);
    color: var(--accent);
    font-size: var(--text-sm);
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 0.25em;
  }
  .badges {
    margin-top: calc(-1 * var(--space-2));
  }
  .host-actions > :global(.button) {
    flex: 1;
    padding-inline: var(--space-2);
  }
  .feed {
    position: fixed;
    top: var(--space-2);
    left: 50%;
    width: min(100% - 2 * var(--space-4), 34rem);
    translate: -50%;
  }
</style>
