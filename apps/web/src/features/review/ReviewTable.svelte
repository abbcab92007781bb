<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pointer from '@lucide/svelte/icons/pointer';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import Board from '../../domain/board/Board.svelte';
  import { getMoveSpots } from '../../domain/board/marks.ts';
  import Table from '../../domain/board/Table.svelte';
  import TableAction from '../../domain/board/TableAction.svelte';
  import type { LinkedGame } from '../../domain/deal/link.ts';
  import { navigateTo } from '../../lib/router/router.svelte.ts';
  import { prepareSoloGame } from '../../domain/saved-games/saves.ts';
  import Stat from '../../lib/ui/Stat.svelte';
  import Commentary from './Commentary.svelte';
  import { Review } from './review.svelte.ts';
  import Scrubber from './Scrubber.svelte';

  let { game }: { game: Required<LinkedGame> } = $props();

  const review = untrack(() => new Review(game));
  const { board, moveIndex, nextMove, isAtMistake } = $derived(review);

  const KEY_HANDLERS: Record<string, () => void> = {
    ArrowLeft: () => review.seek(moveIndex - 1),
    ArrowRight: () => review.seek(moveIndex + 1),
    Home: () => review.seek(0),
    End: () => review.seek(Infinity),
  };

  function onkeydown(event: KeyboardEvent) {
    const handler = KEY_HANDLERS[event.key];
    // Alt or Meta with an arrow key is history navigation, and input elements handle these keys themselves.
    if (!handler || event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    handler();
  }

  const playFromPosition = () =>
    navigateTo(prepareSoloGame({ ...game, moves: review.moves.slice(0, moveIndex), hinted: true }));
</script>

<svelte:document {onkeydown} />

<Table rules={game.rules} subtitle={m.review_title()} title={m.review_title()}>
  {#snippet stats()}
    <Stat label={m.review_cardsLeft()} value={board.cardsLeft} />
    <Stat label={m.review_moves()} value={moveIndex} />
  {/snippet}

  {#snippet opponents()}<Commentary {review} />{/snippet}

  <div class="board-area">
    <Board
      {board}
      hintedSpots={getMoveSpots(board, isAtMistake ? review.mistake?.instead[0] : nextMove)}
      strandedSpots={isAtMistake ? getMoveSpots(board, nextMove) : []}
    />
    <Scrubber {review} />
  </div>

  {#snippet actions()}
    <TableAction icon={ChevronFirst} disabled={moveIndex === 0} onclick={KEY_HANDLERS.Home}>
      {m.review_start()}
    </TableAction>
    <TableAction icon={ChevronLeft} disabled={moveIndex === 0} onclick={KEY_HANDLERS.ArrowLeft}>
      {m.review_previous()}
    </TableAction>
    <TableAction
      icon={review.isPlaying ? Pause : Play}
      disabled={review.moves.length === 0}
      onclick={() => review.togglePlayback()}
    >
      {review.isPlaying ? m.review_pause() : m.review_watch()}
    </TableAction>
    <TableAction icon={ChevronRight} disabled={!nextMove} onclick={KEY_HANDLERS.ArrowRight}>
      {m.review_next()}
    </TableAction>
    <TableAction icon={Pointer} disabled={board.cardsLeft === 0} onclick={playFromPosition}>
      {m.review_playFromPosition()}
    </TableAction>
  {/snippet}
</Table>

<style>
  .board-area {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    gap: var(--space-4);
    height: 100%;
  }
</style>
