<!-- @component A racer's board, with face-down cards before the start. -->
<script lang="ts">
  import {
    type BoardMove,
    CARDS,
    maskUnseenCards,
    createInitialBoard,
    type RuleSet,
  } from '@pyramid/core/rules';
  import Board from '../board/Board.svelte';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import type { Racer } from '../game-sync/racers.ts';

  interface Props {
    rules: RuleSet;
    racer: Racer | undefined;
    onmove?: (move: BoardMove) => void;
    secondary?: boolean;
  }

  let { rules, racer, onmove, secondary }: Props = $props();
</script>

<Board
  board={racer?.run?.board ?? createInitialBoard(rules, maskUnseenCards(CARDS, 0))}
  {onmove}
  onreject={showToast}
  {secondary}
/>
