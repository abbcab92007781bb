<!-- @component A room's lasting link. It redirects to an open round, and between rounds shows the score. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { RoomView } from '@pyramid/core/protocol';
  import { getRuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import RacerName from '../../domain/racers/RacerName.svelte';
  import Invite from '../../domain/room/Invite.svelte';
  import { enterNextRound } from '../../domain/room/next-round.ts';
  import { me } from '../../domain/session/me.svelte.ts';
  import OnlinePage from '../../domain/session/OnlinePage.svelte';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import QueryView from '../../lib/api/QueryView.svelte';
  import { buildRequest } from '../../lib/api/request.ts';
  import { navigateTo } from '../../lib/router/router.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Columns from '../../lib/ui/Columns.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import '../../lib/ui/standings.css';

  let { id }: { id: string } = $props();

  const roomQuery = new ApiQuery(() => buildRequest('GET /rooms/:id', { params: { id } }), {
    refetchIntervalMs: 2000,
  });
  const nextRoundAction = new ApiAction(() => enterNextRound(id));

  const current = $derived(roomQuery.data?.current);
  const openRoundId = $derived(current?.phase === 'over' ? undefined : current?.gameId);
  $effect(() => {
    if (openRoundId) navigateTo(`/g/${openRoundId}`, { replace: true });
  });
</script>

{#snippet idleRoom({ code, hostId, rules, locked, members, current: round }: RoomView)}
  {const isMember = $derived(members.some(({ playerId }) => playerId === me.player?.id))}
  <Columns>
    <Panel title={formatRuleSetName(getRuleSet(rules))}>
      <p class="muted">{m.room_roundsPlayed({ count: round.cancelled ? round.round - 1 : round.round })}</p>
      <table class="standings" aria-label={m.room_score()}>
        <thead>
          <tr>
            <th colspan="2"><span class="visually-hidden">{m.room_player()}</span></th>
            <th>{m.room_wins()}</th>
          </tr>
        </thead>
        <tbody>
          {#each members as member (member.playerId)}
            <tr class={{ you: member.playerId === me.player?.id }}>
              <td class="name"><RacerName racer={member} linked /></td>
              <td><small class="muted">{member.playerId === hostId ? m.room_host() : ''}</small></td>
              <td>{member.wins}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if isMember || !locked}
        <Button variant="primary" icon={Swords} busy={nextRoundAction.busy} onclick={nextRoundAction.run}>
          {hostId === me.player?.id ? m.room_openNextRound() : m.room_playNextRound()}
        </Button>
      {/if}
      <small class="hint muted">
        {isMember || !locked ? m.room_nextRoundHint() : m.room_lockedToStrangers()}
      </small>
    </Panel>
    {#snippet aside()}
      <Invite roomId={id} {code} />
      {#if !round.cancelled}<Button variant="quiet" href="/g/{round.gameId}">
          {m.room_lastResult()}
        </Button>{/if}
    {/snippet}
  </Columns>
{/snippet}

<OnlinePage title={m.room_title()} back="/race" wide>
  {#if roomQuery.isNotFound}
    <Notice kind="empty" title={m.room_notFoundTitle()}>
      {m.room_notFoundDetail()}
      {#snippet actions()}<Button variant="primary" href="/race">{m.room_startRace()}</Button>{/snippet}
    </Notice>
  {:else if openRoundId}
    <Notice kind="loading" title={m.room_loading()} />
  {:else}
    <QueryView
      query={roomQuery}
      loadingTitle={m.room_loading()}
      errorTitle={m.room_loadFailed()}
      children={idleRoom}
    />
  {/if}
</OnlinePage>

<style>
  .hint {
    text-align: center;
  }
</style>
