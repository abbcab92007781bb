<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import { m } from '@pyramid/messages';
  import { buildReviewPath } from '../../domain/deal/link.ts';
  import Button from '../../lib/ui/Button.svelte';
  import { getRecordMoves } from '../../domain/saved-games/record.ts';
  import type { SoloGame } from '../../domain/saved-games/solo-game.svelte.ts';

  let {
    game,
    icon,
    abandonsGame = false,
  }: { game: SoloGame; icon?: LucideIcon; abandonsGame?: boolean } = $props();

  const href = $derived(buildReviewPath({ ...game.record, moves: getRecordMoves(game.record) }));

  function handleClick() {
    if (abandonsGame) game.abandonGame();
    // The review reveals the solution, and the player can still undo and win, so mark the game as hinted.
    else if (game.status !== 'won') game.markHinted();
  }
</script>

<Button {href} {icon} onclick={handleClick}>
  {abandonsGame ? m.solo_giveUpAndReview() : m.solo_review()}
</Button>
