<!-- @component Links to a finished game's replay, review and solo play. `playedDeal` is defined once the deal is public. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { buildReviewPath } from '../../../domain/deal/link.ts';
  import { navigateTo } from '../../../lib/router/router.svelte.ts';
  import { prepareSoloGame } from '../../../domain/saved-games/saves.ts';
  import Button from '../../../lib/ui/Button.svelte';
  import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
  import type { PlayedDeal } from './open-deal.ts';

  let { game, playedDeal }: { game: LiveGame; playedDeal: PlayedDeal | undefined } = $props();
</script>

<Button variant="quiet" href="/g/{game.view.id}/replay">{m.game_replay()}</Button>
{#if playedDeal}
  <Button variant="quiet" href={buildReviewPath(playedDeal)}>{m.game_review()}</Button>
  {#if !game.ownRacer}
    <Button variant="quiet" onclick={() => navigateTo(prepareSoloGame({ ...playedDeal, moves: [] }))}>
      {m.game_tryDeal()}
    </Button>
  {:else if game.ownRacer.fewestLeft > 0}
    <Button variant="quiet" onclick={() => navigateTo(prepareSoloGame(playedDeal))}>
      {m.game_continueSolo()}
    </Button>
  {/if}
{/if}
