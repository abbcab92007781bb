<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Menu from '@lucide/svelte/icons/menu';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { canUndo, CARDS, maskUnseenCards, type Move, type RuleSet, startRun } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import { onDestroy, untrack } from 'svelte';
  import Board from '../../domain/board/Board.svelte';
  import Table from '../../domain/board/Table.svelte';
  import TableAction from '../../domain/board/TableAction.svelte';
  import { formatDealName, type LinkedGame } from '../../domain/deal/link.ts';
  import { isLessonGame } from '../../domain/lesson/lesson-game.ts';
  import { waitForPaint } from '../../lib/ui/after-paint.ts';
  import { clockShown } from '../../lib/ui/preferences.ts';
  import Stat from '../../lib/ui/Stat.svelte';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import type { HintController } from './hint-controller.svelte.ts';
  import type { LessonController } from './lesson-controller.svelte.ts';
  import { autoRemoveKings, showPartners, showValues, showWinnableIndicator } from './preferences.ts';
  import { getRecordMoves } from '../../domain/saved-games/record.ts';
  import { SoloSession } from './solo-session.svelte.ts';
  import SoloClock from './SoloClock.svelte';

  let { rules, linkedGame }: { rules: RuleSet; linkedGame?: LinkedGame } = $props();

  const session = untrack(() => new SoloSession(rules, linkedGame));
  const game = $derived(session.game);
  const run = $derived(game?.run ?? startRun(rules, maskUnseenCards(CARDS, 0)));
  const status = $derived(game?.status);

  let controls = $state.raw<typeof import('./lazy-controls.ts')>();
  let dialogs = $state.raw<typeof import('./lazy-dialogs.ts')>();
  let hintController = $state.raw<HintController>();
  let lessonController = $state.raw<LessonController>();
  let menuPage = $state<'menu' | 'help'>();
  /** Computed before the first paint, so that the banner's height is reserved and the board does not shift. */
  let isLessonActive = $state(untrack(() => isLessonGame(game?.record)));

  const log = $derived(game ? getRecordMoves(game.record) : []);
  const moveToRedo = $derived(controls?.getRedoMove(log));

  function playMove(move: Move) {
    if (game && controls && autoRemoveKings.current) controls.playMoveWithAutoKings(game, move);
    else game?.playMove(move);
  }

  function dealNewGame() {
    isLessonActive &&= isLessonGame();
    return session.dealNewGame();
  }

  const undoMove = () => playMove('undo');
  const redoMove = () => moveToRedo && playMove(moveToRedo);
  const requestHint = () => status !== 'won' && hintController?.requestHint();
  const syncVisibility = () => game?.setVisible(!document.hidden);

  async function loadLazyModules() {
    await waitForPaint();
    controls = await import('./lazy-controls.ts');
    dialogs = await import('./lazy-dialogs.ts');
  }

  $effect(() => {
    if (!game) return;
    untrack(syncVisibility);
    loadLazyModules().catch(() => showToast(m.solo_modulesLoadFailed()));
  });

  $effect(() => {
    hintController = game && controls && new controls.HintController(game);
    lessonController = game && controls && new controls.LessonController(game, () => isLessonActive);
  });

  onDestroy(() => session.dispose());
</script>

<svelte:window
  onstorage={() => game?.syncFromStorage()}
  onpagehide={() => game?.setVisible(false)}
  onpageshow={syncVisibility}
/>
<svelte:document onvisibilitychange={syncVisibility} />

{#snippet banner()}
  <div class={{ 'lesson-active': isLessonActive }}>
    {#if game && hintController && controls}<controls.SoloStatusBanner
        {game}
        {hintController}
        onundo={undoMove}
        ondeal={dealNewGame}
        lessonPosition={lessonController?.position}
        oncloselesson={() => (isLessonActive = false)}
      />{/if}
  </div>
{/snippet}

{#snippet winPanel()}
  {#if game && dialogs}<dialogs.SoloWin {game} isDealing={session.isDealing} ondeal={dealNewGame} />{/if}
{/snippet}

<Table
  {rules}
  subtitle={game ? formatDealName(game.record) : m.solo_title()}
  {banner}
  result={status === 'won' ? winPanel : undefined}
>
  {#snippet stats()}
    <Stat label={m.solo_cardsLeft()} value={run.board.cardsLeft} />
    <Stat label={m.solo_moves()} value={run.moveCount} />
    {#if clockShown.current}<SoloClock {game} />{/if}
  {/snippet}

  <Board
    board={run.board}
    hintedSpots={hintController?.hintedSpots}
    strandedSpots={hintController?.strandedSpots}
    tutorialSpots={lessonController?.tutorialSpots}
    showPartners={showPartners.current}
    showValues={showValues.current}
    onmove={game && playMove}
    onreject={showToast}
  />
  {#if showWinnableIndicator.current && status !== 'won' && hintController && controls}<controls.WinnableIndicator
      winnability={hintController.winnability}
    />{/if}

  {#snippet actions()}
    <TableAction icon={Menu} disabled={!game} onclick={() => (menuPage = 'menu')}>
      {m.solo_menu()}
    </TableAction>
    <TableAction
      icon={Shuffle}
      busy={session.isDealing}
      onclick={() => session.requestReplacement(m.solo_newDeal(), dealNewGame)}
    >
      {m.solo_newDeal()}
    </TableAction>
    <TableAction
      icon={RotateCcw}
      disabled={run.moveCount === 0}
      onclick={() => session.requestReplacement(m.solo_restart(), () => game?.restartGame())}
    >
      {m.solo_restart()}
    </TableAction>
    <TableAction
      icon={Lightbulb}
      busy={hintController?.isHintPending}
      disabled={!hintController || status === 'won'}
      onclick={requestHint}
    >
      {m.solo_hint()}
    </TableAction>
    <TableAction icon={Undo} disabled={!canUndo(run)} onclick={undoMove}>{m.solo_undo()}</TableAction>
    <TableAction icon={Redo} disabled={!moveToRedo} onclick={redoMove}>{m.solo_redo()}</TableAction>
  {/snippet}
</Table>

{#if menuPage && game && dialogs}<dialogs.SoloMenu
    {game}
    page={menuPage}
    onclose={() => (menuPage = undefined)}
  />{/if}

{#if dialogs}<dialogs.ReplaceDialog {session} />{/if}
{#if controls}<controls.Shortcuts
    commands={{ undo: undoMove, redo: redoMove, hint: requestHint, help: () => (menuPage = 'help') }}
  />{/if}

<style>
  .lesson-active {
    display: grid;
    min-height: 4.5rem;
  }
</style>
