<!-- @component Explains why a race has no result yet, to a player whose own run has ended. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import Banner from '../../domain/board/Banner.svelte';
  import type { Racer } from '../../domain/game-sync/racers.ts';
  import { formatOrdinal } from '../../lib/i18n/format.ts';

  let { ownRacer, racers }: { ownRacer: Racer; racers: readonly Racer[] } = $props();
</script>

<Banner
  title={ownRacer.place
    ? m.game_clearedInPlace({ place: formatOrdinal(ownRacer.place) })
    : m.game_finishedOn({ count: ownRacer.fewestLeft })}
  detail={m.game_awaitingRacers({ count: racers.filter(({ end }) => !end).length })}
>
  <span></span>
</Banner>
