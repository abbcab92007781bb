<!-- @component A `Board` of a fixed size that applies its own moves. -->
<script lang="ts">
  import { applyMove, type Board as BoardState, type BoardMove, unwrapResult } from '@pyramid/core/rules';
  import type { ComponentProps } from 'svelte';
  import Board from '../Board.svelte';

  let { board, onmove, ...boardProps }: ComponentProps<typeof Board> = $props();

  let currentBoard: BoardState = $derived(board);

  function playMove(move: BoardMove): void {
    currentBoard = unwrapResult(applyMove(currentBoard, move));
    onmove?.(move);
  }
</script>

<div style="display: grid; position: relative; width: 380px; height: 600px">
  <Board {...boardProps} board={currentBoard} onmove={onmove && playMove} />
</div>
