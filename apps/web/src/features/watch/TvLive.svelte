<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Radio from '@lucide/svelte/icons/radio';
  import Swords from '@lucide/svelte/icons/swords';
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import Banner from '../../domain/board/Banner.svelte';
  import Table from '../../domain/board/Table.svelte';
  import TableAction from '../../domain/board/TableAction.svelte';
  import Boards from '../../domain/racers/Boards.svelte';
  import Countdown from '../../domain/racers/Countdown.svelte';
  import GameClock from '../../domain/racers/GameClock.svelte';
  import { formatGameSubtitle } from '../../domain/racers/labels.ts';
  import { GameSubscription } from '../../domain/game-sync/live-game.svelte.ts';
  import ConnectionState from '../../domain/session/ConnectionState.svelte';
  import Badge from '../../lib/ui/Badge.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import { formatHeadline } from './headline.ts';
  import TvLoading from './TvLoading.svelte';

  let { id }: { id: string } = $props();

  const subscription = new GameSubscription(untrack(() => id));
  const game = $derived(subscription.game);
</script>

{#if game}
  {const view = $derived(game.view)}
  <Table
    rules={game.rules}
    title={m.watch_tvTitle()}
    subtitle={m.watch_tvLiveSubtitle({
      subtitle: formatGameSubtitle(view, game.state.presence.spectators, game.racers),
    })}
    backHref="/watch"
  >
    {#snippet stats()}
      <ConnectionState stalled={game.state.stalled} />
      <Badge tone="bad" icon={Radio}>{m.watch_live()}</Badge>
      <GameClock {game} />
    {/snippet}

    {#snippet banner()}
      {#if view.phase === 'over'}
        <Banner
          title={formatHeadline(game.racers)}
          detail={view.race?.rematchId ? m.watch_rematchPossible() : m.watch_nextGameFollows()}
        >
          <Button href="/g/{id}/replay">{m.watch_replay()}</Button>
        </Banner>
      {/if}
    {/snippet}

    <Boards {game} />
    {#if view.phase === 'countdown'}<Countdown {game} />{/if}

    {#snippet actions()}
      <TableAction icon={Eye} href="/g/{id}">{m.watch_openGame()}</TableAction>
      <TableAction icon={LayoutGrid} href="/watch">{m.watch_allGames()}</TableAction>
      <TableAction icon={Swords} href="/race">{m.watch_startRaceShort()}</TableAction>
    {/snippet}
  </Table>
{:else}
  <TvLoading />
{/if}
