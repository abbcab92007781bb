<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import Zap from '@lucide/svelte/icons/zap';
  import type { RaceView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import ChallengeButton from '../../../domain/challenge-link/ChallengeButton.svelte';
  import { buildGameChallengeSource } from '../../../domain/challenge-link/source.ts';
  import FriendButton from '../../../domain/friends/FriendButton.svelte';
  import Par from '../../../domain/solver/Par.svelte';
  import Button from '../../../lib/ui/Button.svelte';
  import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
  import PreviousRoundLink from '../rounds/PreviousRoundLink.svelte';
  import NextRoundCountdown from '../rounds/NextRoundCountdown.svelte';
  import { buildLaterRoundPath, buildPinnedPath } from '../rounds/paths.ts';
  import type { Rematch } from '../rounds/rematch.svelte.ts';
  import type { SeatQueue } from '../rounds/seat-queue.svelte.ts';
  import { getOpenDeal } from './open-deal.ts';
  import ResultTable from './ResultTable.svelte';
  import ResultLayout from './ResultLayout.svelte';
  import ResultLinks from './ResultLinks.svelte';
  import { sortByPlace, describeOutcome } from '../../../domain/racers/outcome.ts';
  import { listAchievements } from './achievements.ts';
  import { ClearBenchmarks } from './clear-benchmarks.svelte.ts';

  interface Props {
    game: LiveGame;
    race: RaceView;
    queue: SeatQueue;
    rematch: Rematch;
    isPastRound: boolean;
  }

  let { game, race, queue, rematch, isPastRound }: Props = $props();

  /** With more rows, par does not fit below the table. */
  const MAX_ROWS_WITH_PAR = 4;

  const { ownRacer, racers } = $derived(game);
  /** The viewer's racer, or the winner if the viewer is a spectator. */
  const featuredRacer = $derived(ownRacer ?? sortByPlace(racers)[0]);
  const playedDeal = $derived(getOpenDeal(game, featuredRacer));
  const isVoid = $derived(featuredRacer?.end === 'void');
  const nextPath = $derived(race.rematchId && buildLaterRoundPath(game.view.id, race.rematchId));
  const isHost = $derived(race.hostId === game.state.viewerId && !race.rated);
  const isOffered = $derived(!isPastRound && rematch.offeredId !== undefined);
  /** The players of a rated match are offered the rematch, but not redirected to it. */
  const isOwnMatch = $derived(race.rated && ownRacer !== undefined);

  const benchmarks = untrack(() => new ClearBenchmarks(game));
  const { par, previousBestMs } = $derived(benchmarks);
  const achievements = $derived.by(() => {
    const rivals = racers.filter((racer) => !racer.isYou);
    const hasWon = ownRacer?.place === 1 && rivals.every(({ place }) => place !== 1);
    const rivalWins = race.round > 1 ? Math.max(...rivals.map(({ wins }) => wins)) : undefined;
    return hasWon
      ? listAchievements({ racer: ownRacer, delayMs: ownRacer.delayMs, par, previousBestMs, rivalWins })
      : undefined;
  });

  let isRedirectCancelled = $state(false);
</script>

{#snippet rematchButton(variant: 'primary' | 'secondary')}
  <Button
    {variant}
    icon={variant === 'primary' ? Swords : undefined}
    busy={rematch.acceptAction.busy}
    onclick={rematch.acceptAction.run}
  >
    {!ownRacer
      ? race.hostPlays || !isHost
        ? m.game_playNextRound()
        : m.room_openNextRound()
      : isOffered
        ? m.game_acceptRematch()
        : m.game_rematch()}
  </Button>
{/snippet}

<ResultLayout {...describeOutcome(racers)} {achievements}>
  <ResultTable {game} />
  {#if playedDeal && !isVoid && racers.length <= MAX_ROWS_WITH_PAR}
    <Par
      rules={playedDeal.rules}
      deck={playedDeal.deck}
      {par}
      moves={featuredRacer?.fewestLeft === 0 ? playedDeal.moves.length : undefined}
    />
  {/if}

  {#snippet actions()}
    {#if isOwnMatch}
      <Button variant="primary" icon={Zap} href="/quick?seek={game.rules.id}">{m.game_newOpponent()}</Button>
    {/if}
    {#if isPastRound && race.rematchId}
      <Button variant={isOwnMatch ? 'secondary' : 'primary'} href={buildPinnedPath(race.rematchId)}>
        {m.game_nextRound()}
      </Button>
    {:else if ownRacer || queue.state === 'queued' || (isHost && !nextPath)}
      {#if !isVoid || race.rematchId}{@render rematchButton(isOwnMatch ? 'secondary' : 'primary')}{/if}
      {#if isOffered}
        <Button busy={rematch.declineAction.busy} onclick={rematch.declineAction.run}>
          {m.game_decline()}
        </Button>
      {/if}
    {:else if nextPath}
      <Button variant="primary" href={nextPath}>{m.game_goToNextRound()}</Button>
    {:else if queue.state === 'open'}
      <Button
        variant="primary"
        busy={queue.setQueuedAction.busy}
        onclick={() => queue.setQueuedAction.run(true)}
      >
        {m.game_queueForNextRound()}
      </Button>
    {:else}
      <Button variant="primary" href="/watch">{m.game_moreLiveGames()}</Button>
    {/if}
    {#if ownRacer && !isVoid}<ChallengeButton source={buildGameChallengeSource(game.view.id)} />{/if}
    {#if isOwnMatch}
      {#each racers as racer (racer.playerId)}<FriendButton player={racer} compact />{/each}
    {/if}

    {#if isOwnMatch}
      {#if !isVoid}<small class="muted">{m.game_rematchUnrated()}</small>{/if}
    {:else if nextPath && isOffered && !isRedirectCancelled}
      <NextRoundCountdown path={nextPath} oncancel={() => (isRedirectCancelled = true)} />
    {:else if ownRacer && !isPastRound && race.queued.length > 0}
      <small class="muted">
        {m.game_queuedPlayers({ count: race.queued.length })}
      </small>
    {/if}
  {/snippet}
  {#snippet links()}
    <ResultLinks {game} {playedDeal} />
    {#if isHost && !race.rematchId}
      <Button variant="quiet" busy={rematch.editRulesAction.busy} onclick={rematch.editRulesAction.run}>
        {m.game_changeRules()}
      </Button>
    {/if}
    {#if race.roomId}
      <Button variant="quiet" href="/r/{race.roomId}">{m.game_room()}</Button>
    {/if}
    <PreviousRoundLink />
  {/snippet}
</ResultLayout>

<style>
  small {
    flex-basis: 100%;
    font-size: var(--text-xs);
  }
</style>
