<!-- @component The viewer's buttons in a lobby, with a hint that explains what happens next. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import type { RaceView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
  import { me } from '../../../domain/session/me.svelte.ts';
  import { ApiAction } from '../../../lib/api/api-action.svelte.ts';
  import { navigateTo } from '../../../lib/router/router.svelte.ts';
  import Button from '../../../lib/ui/Button.svelte';
  import ReactDialog from '../reactions/ReactDialog.svelte';
  import { canReact } from '../reactions/reactions.ts';
  import { isInvited } from '../rounds/paths.ts';

  interface Props {
    game: LiveGame;
    race: RaceView;
    /** Why a viewer with no seat cannot take one. */
    obstacle: 'removed' | 'full' | 'locked' | undefined;
    /** Stays visible with the buttons. */
    children: Snippet;
  }

  let { game, race, obstacle, children }: Props = $props();

  const OBSTACLE_HINTS = {
    removed: m.game_hintRemoved,
    full: m.game_hintRoomFull,
    locked: m.game_hintLocked,
  };
  /** "Not ready" replaces "I'm ready" in the same position, so it ignores the second tap of a double tap. */
  const DOUBLE_TAP_MS = 700;

  let isReactDialogOpen = $state(false);
  let isUnreadyDisabled = $state(false);

  const { ownRacer, racers } = $derived(game);
  const viewerId = $derived(game.state.viewerId ?? '');
  const isHost = $derived(race.hostId === viewerId);
  const isReserved = $derived(race.reserved.includes(viewerId));
  const isSeatless = $derived(isHost && !race.hostPlays);
  const canStart = $derived(
    (isHost || (race.hostAway && ownRacer?.ready)) && racers.filter((racer) => racer.ready).length >= 2,
  );
  const awaitedCount = $derived(
    racers.filter((racer) => !racer.ready && !racer.isYou).length +
      race.reserved.filter((id) => id !== viewerId).length,
  );

  const params = $derived({ id: game.view.id });
  const postReady = (ready: boolean) => me.callApi('POST /games/:id/ready', { params, body: { ready } });
  const joinAction = new ApiAction(() => me.callApi('POST /games/:id/join', { params }));
  const readyAction = new ApiAction(async () => {
    isUnreadyDisabled = true;
    try {
      if (!ownRacer && !isReserved) await me.callApi('POST /games/:id/join', { params });
      await postReady(true);
    } finally {
      setTimeout(() => (isUnreadyDisabled = false), DOUBLE_TAP_MS);
    }
  });
  const unreadyAction = new ApiAction(() => postReady(false));
  const startAction = new ApiAction(() => me.callApi('POST /games/:id/start', { params }));
  const declineAction = new ApiAction(() =>
    me.callApi('POST /games/:id/decline', { params }).then(() => navigateTo('/race')),
  );

  /** Prevents a start while the page is hidden. If the request fails, the disconnect clears `ready`. */
  function clearReadyIfHidden() {
    if (ownRacer?.ready && document.hidden) postReady(false).catch(() => null);
  }

  // `ready` can also become true after the page was hidden.
  $effect(clearReadyIfHidden);

  function getHint(): string {
    if (canStart && !isHost) return m.game_hintHostAway();
    if (canStart)
      return awaitedCount > 0 ? m.game_hintSomeUnready({ count: awaitedCount }) : m.game_hintOthersReady();
    if (isSeatless) return m.game_hintHosting();
    if (isReserved) return m.game_hintReserved();
    if (!ownRacer) return obstacle ? OBSTACLE_HINTS[obstacle]() : m.game_hintCanJoin();
    if (!ownRacer.ready) return m.game_hintNotReady();
    const awaitsFullRoom = race.round === 1 && race.seats > 2 && racers.length < race.seats;
    return awaitsFullRoom ? m.game_hintAwaitingFullRoom() : m.game_hintAwaitingOthers();
  }
</script>

<svelte:document onvisibilitychange={clearReadyIfHidden} />

<div class="footer">
  {@render children()}
  <div class="actions">
    {#if ownRacer?.ready}
      <Button disabled={isUnreadyDisabled} busy={unreadyAction.busy} onclick={unreadyAction.run}>
        {m.game_unsetReady()}
      </Button>
    {:else if ownRacer || isReserved || (isInvited() && !obstacle && !isSeatless)}
      <Button variant="primary" icon={Check} busy={readyAction.busy} onclick={readyAction.run}>
        {ownRacer || isReserved ? m.game_setReady() : m.game_joinAndReady()}
      </Button>
      {#if !ownRacer}<Button busy={declineAction.busy} onclick={declineAction.run}>
          {m.game_decline()}
        </Button>{/if}
    {:else if !obstacle && !isSeatless}
      <Button variant="primary" busy={joinAction.busy} onclick={joinAction.run}>{m.game_join()}</Button>
    {/if}
    {#if canStart}
      <Button
        variant={ownRacer?.ready === false || isReserved ? 'secondary' : 'primary'}
        busy={startAction.busy}
        onclick={startAction.run}
      >
        {m.game_startNow()}
      </Button>
    {/if}
    {#if canReact(game)}
      <Button icon={MessageCircle} label={m.game_react()} onclick={() => (isReactDialogOpen = true)} />
    {/if}
  </div>
</div>
<p class="muted" role="status">{getHint()}</p>

{#if isReactDialogOpen}<ReactDialog gameId={game.view.id} onclose={() => (isReactDialogOpen = false)} />{/if}

<style>
  /* Keeps the actions visible below eight seats, and on a phone in landscape orientation. */
  .footer {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin-block: calc(-1 * var(--space-2));
    padding-block: var(--space-2);
    background: var(--surface);
  }
  .actions {
    display: flex;
    gap: var(--space-2);
  }
  .actions > :global(:not(.square)) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }
  p {
    margin-top: calc(-1 * var(--space-2));
    font-size: var(--text-sm);
    text-align: center;
  }
</style>
