<!-- @component A started game: the viewer's board while they play, and all boards while they spectate. -->
<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Flag from '@lucide/svelte/icons/flag';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Settings from '@lucide/svelte/icons/settings';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { canUndo, getVisibleStatus } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import Shortcuts from '../../domain/board/Shortcuts.svelte';
  import { getRedoMove } from '../../domain/board/redo.ts';
  import StuckBanner from '../../domain/board/StuckBanner.svelte';
  import Table from '../../domain/board/Table.svelte';
  import TableAction from '../../domain/board/TableAction.svelte';
  import HowToPlay from '../../domain/help/HowToPlay.svelte';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import SettingsDialog from '../../domain/settings/SettingsDialog.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import { playCue } from '../../lib/ui/cues.ts';
  import Stat from '../../lib/ui/Stat.svelte';
  import Boards from '../../domain/racers/Boards.svelte';
  import Countdown from '../../domain/racers/Countdown.svelte';
  import DuelStandings from './DuelStandings.svelte';
  import FinishDialog from './FinishDialog.svelte';
  import FirstMoveWarning from './FirstMoveWarning.svelte';
  import GameClock from '../../domain/racers/GameClock.svelte';
  import GameConnection from './GameConnection.svelte';
  import { getBackPath, formatGameSubtitle } from '../../domain/racers/labels.ts';
  import { formatPlace } from '../../domain/racers/standings.ts';
  import LeadChangeNotifier from './LeadChangeNotifier.svelte';
  import type { LiveGame } from '../../domain/game-sync/live-game.svelte.ts';
  import RacerBoard from '../../domain/racers/RacerBoard.svelte';
  import ReactDialog from './reactions/ReactDialog.svelte';
  import ReactionFeed from './reactions/ReactionFeed.svelte';
  import { canReact } from './reactions/reactions.ts';
  import ReactionsSwitch from './reactions/ReactionsSwitch.svelte';
  import AttemptResult from './result/AttemptResult.svelte';
  import DailyResult from './result/DailyResult.svelte';
  import SingleRunResult from './result/SingleRunResult.svelte';
  import RaceResult from './result/RaceResult.svelte';
  import RoomStandings from './RoomStandings.svelte';
  import { SeatQueue } from './rounds/seat-queue.svelte.ts';
  import { buildLaterRoundPath } from './rounds/paths.ts';
  import { Rematch } from './rounds/rematch.svelte.ts';
  import RematchBanner from './rounds/RematchBanner.svelte';
  import LockSwitch from './lobby/LockSwitch.svelte';
  import QueueBanner from './rounds/QueueBanner.svelte';
  import GameOverNotice from './result/GameOverNotice.svelte';
  import { ResultDelay } from './result/result-delay.svelte.ts';
  import RunEndedBanner from './RunEndedBanner.svelte';
  import { getQueryParam, setQueryParam } from '../../lib/router/router.svelte.ts';

  /** `isPastRound`: the room already had a next round when this page was opened. */
  let { game, isPastRound }: { game: LiveGame; isPastRound: boolean } = $props();

  let isHelpOpen = $state(false);
  let isSettingsOpen = $state(false);
  let isFinishDialogOpen = $state(false);
  let isReactDialogOpen = $state(false);
  const isResultHidden = $derived(getQueryParam('view') === 'boards');

  const { view, rules, ownRacer } = $derived(game);
  const isOver = $derived(view.phase === 'over');
  /** The viewer's run, until it ends. */
  const run = $derived(ownRacer && !ownRacer.end ? ownRacer.run : undefined);
  const resultDelay = new ResultDelay(() => game.ownRacer?.end === null);
  const showsResult = $derived(isOver && !isResultHidden && !resultDelay.isActive);
  const hasOpponents = $derived(game.racers.length > 1);
  const showsOwnBoard = $derived(ownRacer && (resultDelay.isActive || showsResult || view.kind === 'daily'));
  const isRoom = $derived(game.racers.length > 2);
  // The result contains the same standings, and in a room or after a win it needs the space.
  const showsStandings = $derived(
    hasOpponents && showsOwnBoard && !(showsResult && (isRoom || ownRacer?.place === 1)),
  );
  const isUndoEnabled = $derived(run && canUndo(run));
  const redoableMove = $derived(run && getRedoMove([...(ownRacer?.moves ?? []), ...game.state.pending]));

  const undoMove = () => game.playMove('undo');
  const redoMove = () => redoableMove && game.playMove(redoableMove);
  const openHelp = () => (isHelpOpen = true);
  const finishAction = new ApiAction(() => game.finishRun());
  const queue = new SeatQueue(() => game);

  const rematch = new Rematch(() => game);

  /** The viewer's own start is later than the game's if another racer has a head start. */
  const isCountingDown = $derived(view.phase === 'countdown' || (ownRacer?.end === null && !ownRacer.run));
  let wasCountingDown = false;
  $effect(() => {
    if (wasCountingDown && run) playCue('go');
    wasCountingDown = isCountingDown;
  });
</script>

{#snippet standings()}
  <FirstMoveWarning {game}>
    {#if isRoom}<RoomStandings {game} />{:else}<DuelStandings {game} />{/if}
  </FirstMoveWarning>
{/snippet}

{#snippet queueBanner()}<QueueBanner {queue} />{/snippet}

{#snippet rematchBanner()}
  {const hasSeat = $derived(ownRacer !== undefined || queue.state === 'queued')}
  <RematchBanner
    {rematch}
    spectatorPath={hasSeat ? undefined : buildLaterRoundPath(view.id, rematch.offeredId ?? '')}
  />
{/snippet}

{#snippet runEndedBanner()}
  {#if ownRacer}<RunEndedBanner {ownRacer} racers={game.racers} />{/if}
{/snippet}

{#snippet stuckBanner()}
  <StuckBanner {rules}>
    <Button disabled={!isUndoEnabled} onclick={undoMove}>{m.game_undo()}</Button>
    <Button variant="primary" busy={finishAction.busy} onclick={finishAction.run}>{m.game_finish()}</Button>
  </StuckBanner>
{/snippet}

{#snippet result()}
  {#if view.kind === 'race'}
    <RaceResult {game} race={view.race} {queue} {rematch} {isPastRound} />
  {:else if view.kind === 'daily'}
    <DailyResult {game} day={view.day} />
  {:else if view.challenge}
    <AttemptResult {game} challenge={view.challenge} />
  {:else}
    <SingleRunResult {game} />
  {/if}
{/snippet}

<div class="table">
  <Table
    {rules}
    subtitle={formatGameSubtitle(view, game.state.presence.spectators, game.racers)}
    backHref={getBackPath(view, ownRacer !== undefined)}
    opponents={showsStandings ? standings : undefined}
    banner={run && getVisibleStatus(run) === 'stuck'
      ? stuckBanner
      : !isOver && queue.state
        ? queueBanner
        : !isOver && !showsOwnBoard && ownRacer
          ? runEndedBanner
          : isResultHidden && !isPastRound && rematch.offeredId
            ? rematchBanner
            : undefined}
    result={showsResult ? result : undefined}
  >
    {#snippet stats()}
      <GameConnection {game} />
      {#if ownRacer && showsOwnBoard}
        <Stat label={m.game_cardsLeftLabel()} value={ownRacer.cardsLeft} />
        {#if view.kind !== 'race'}
          <Stat label={m.game_movesLabel()} value={ownRacer.run?.moveCount ?? 0} />
        {:else if isRoom}
          <Stat label={m.game_placeLabel()} value={formatPlace(ownRacer, game.racers)} />
        {/if}
      {/if}
      <GameClock {game} />
    {/snippet}

    {#if showsOwnBoard}
      <RacerBoard {rules} racer={ownRacer} onmove={run && game.playMove} />
    {:else}
      <Boards {game} />
    {/if}
    {#if isCountingDown}<Countdown {game} />{/if}
    {#if isOver && resultDelay.isActive}<GameOverNotice {game} />{/if}
    {#if hasOpponents && run}<LeadChangeNotifier {game} />{/if}
    {#if view.kind === 'race'}<ReactionFeed {game} />{/if}

    {#snippet actions()}
      <TableAction icon={CircleQuestionMark} onclick={openHelp}>{m.game_help()}</TableAction>
      <TableAction icon={Settings} onclick={() => (isSettingsOpen = true)}>{m.game_settings()}</TableAction>
      {#if canReact(game)}
        <TableAction icon={MessageCircle} onclick={() => (isReactDialogOpen = true)}>
          {m.game_react()}
        </TableAction>
      {/if}
      {#if isOver && !resultDelay.isActive && game.racers.some((racer) => racer.cardsLeft > 0)}
        <TableAction
          icon={isResultHidden ? Trophy : LayoutGrid}
          onclick={() => setQueryParam('view', isResultHidden ? undefined : 'boards')}
        >
          {isResultHidden
            ? m.game_showResult()
            : view.kind === 'daily'
              ? m.game_showBoard()
              : m.game_showBoards()}
        </TableAction>
      {:else if resultDelay.isActive}
        <TableAction icon={Flag} disabled={!run} onclick={() => (isFinishDialogOpen = true)}>
          {m.game_finish()}
        </TableAction>
        <TableAction icon={Undo} disabled={!isUndoEnabled} onclick={undoMove}>{m.game_undo()}</TableAction>
        <TableAction icon={Redo} disabled={!redoableMove} onclick={redoMove}>{m.game_redo()}</TableAction>
      {/if}
    {/snippet}
  </Table>
</div>

<Shortcuts commands={{ undo: undoMove, redo: redoMove, help: openHelp }} />

{#if isSettingsOpen}
  <SettingsDialog onclose={() => (isSettingsOpen = false)}>
    {#if view.kind === 'race'}<ReactionsSwitch />{/if}
    {#if view.race?.roomId && !view.race.rematchId && view.race.hostId === game.state.viewerId}
      <LockSwitch gameId={view.id} isLocked={view.race.locked} />
    {/if}
  </SettingsDialog>
{/if}
{#if isReactDialogOpen}<ReactDialog gameId={view.id} onclose={() => (isReactDialogOpen = false)} />{/if}
{#if isHelpOpen}<HowToPlay {rules} onclose={() => (isHelpOpen = false)} />{/if}
{#if isFinishDialogOpen && run}
  <FinishDialog
    {run}
    {view}
    busy={finishAction.busy}
    onfinish={finishAction.run}
    onclose={() => (isFinishDialogOpen = false)}
  />
{/if}

<style>
  /* Makes room for the two columns of `ResultLayout`. */
  @media (min-width: 60rem) and (min-height: 32.01rem) {
    .table :global(section.result) {
      max-width: 52rem;
      padding-top: var(--space-5);
    }
  }
</style>
