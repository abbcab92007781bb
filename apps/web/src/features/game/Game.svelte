<!-- @component Renders the lobby, the table or an error notice for the game `id`. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import ConnectionGuard from '../../domain/session/ConnectionGuard.svelte';
  import OnlinePage from '../../domain/session/OnlinePage.svelte';
  import RestrictedGameNotice from '../../domain/racers/RestrictedGameNotice.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Notice from '../../lib/ui/Notice.svelte';
  import GameTable from './GameTable.svelte';
  import { GameSubscription } from '../../domain/game-sync/live-game.svelte.ts';
  import Lobby from './lobby/Lobby.svelte';
  import CancelledNotice from './rounds/CancelledNotice.svelte';
  import PreviousRoundLink from './rounds/PreviousRoundLink.svelte';
  import { RoundRedirect } from './rounds/round-redirect.svelte.ts';

  let { id }: { id: string } = $props();

  const subscription = new GameSubscription(untrack(() => id));
  const roundRedirect = new RoundRedirect(() => subscription.game);
  const game = $derived(roundRedirect.isRedirecting ? undefined : subscription.game);
</script>

{#snippet fallbackActions()}
  <Button variant="primary" href="/race">{m.game_startRace()}</Button>
  <Button href="/watch">{m.game_watchLiveGames()}</Button>
{/snippet}

{#if game?.view.startsAt}
  <GameTable {game} isPastRound={roundRedirect.isPastRound} />
{:else if game?.view.kind === 'race' && game.view.phase === 'waiting'}
  <Lobby {game} race={game.view.race} />
{:else}
  <OnlinePage title={m.game_title()}>
    {#if game}
      <CancelledNotice view={game.view} {fallbackActions} />
      <PreviousRoundLink />
    {:else if subscription.error?.code === 'forbidden'}
      <RestrictedGameNotice error={subscription.error} />
    {:else if subscription.error}
      <Notice kind="error" title={m.game_notFoundTitle()} actions={fallbackActions}>
        {m.common_brokenLink()}
      </Notice>
    {:else}
      <ConnectionGuard errorTitle={m.game_gameLoadFailed()}>
        <Notice kind="loading" title={m.game_gameLoading()} />
      </ConnectionGuard>
    {/if}
  </OnlinePage>
{/if}
