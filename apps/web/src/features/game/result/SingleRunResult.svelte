<!-- @component The result of a run without a ghost: one recorded for friends, or an attempt at a deleted challenge. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import ChallengeButton from '../../../domain/challenge-link/ChallengeButton.svelte';
  import { buildGameChallengeSource } from '../../../domain/challenge-link/source.ts';
  import { formatPlayerName } from '../../../domain/friends/labels.ts';
  import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
  import { ApiQuery } from '../../../lib/api/api-query.svelte.ts';
  import { buildRequest } from '../../../lib/api/request.ts';
  import { formatList } from '../../../lib/i18n/format.ts';
  import { getOpenDeal } from './open-deal.ts';
  import ResultTable from './ResultTable.svelte';
  import ResultLayout from './ResultLayout.svelte';
  import ResultLinks from './ResultLinks.svelte';

  let { game }: { game: LiveGame } = $props();

  const recipientsQuery = new ApiQuery(() =>
    buildRequest('GET /games/:id/ghost-recipients', { params: { id: game.view.id } }),
  );
  const explanation = $derived.by(() => {
    const names = recipientsQuery.data?.recipients.map(formatPlayerName);
    if (!names) return '';
    if (names.length === 0) return m.game_orphanedAttemptDetail();
    return game.ownRacer?.scored?.moves
      ? m.friends_ghostDelivered({ names: formatList(names) })
      : m.friends_ghostNotSent();
  });
</script>

<ResultLayout headline={m.game_orphanedAttemptTitle()} {explanation}>
  <ResultTable {game} />
  {#snippet actions()}<ChallengeButton source={buildGameChallengeSource(game.view.id)} />{/snippet}
  {#snippet links()}<ResultLinks {game} playedDeal={getOpenDeal(game, game.racers[0])} />{/snippet}
</ResultLayout>
