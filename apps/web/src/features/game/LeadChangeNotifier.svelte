<!-- @component Signals that the viewer has taken or lost the lead, with a cue, an edge glow and an announcement. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import { playCue } from '../../lib/ui/cues.ts';
  import EdgeGlow from '../../domain/racers/EdgeGlow.svelte';
  import { findLeader } from '../../domain/racers/standings.ts';
  import type { LiveGame } from '../../domain/game-sync/live-game.svelte.ts';
  import { formatRacerName } from '../../domain/racers/names.ts';

  let { game }: { game: LiveGame } = $props();

  /** Debounces the announcement, so that it does not interrupt those of the player's own moves. */
  const ANNOUNCEMENT_DELAY_MS = 2500;

  const leader = $derived(findLeader(game.racers));
  const leaderId = $derived(leader?.playerId);
  const ownMoveCount = $derived(game.ownRacer?.run?.moveCount);

  /** A tie keeps this value, because the racer who reached the score first still leads. */
  let wasLeading = untrack(() => leader?.isYou);
  let leadChange = $state<'ahead' | 'behind'>();
  let announcement = $state('');

  function updateLead(isLeading: boolean) {
    if (isLeading !== Boolean(wasLeading)) {
      leadChange = isLeading ? 'ahead' : 'behind';
      playCue(leadChange);
    }
    wasLeading = isLeading;
  }

  $effect(() => {
    if (leaderId) updateLead(leaderId === untrack(() => game.ownRacer?.playerId));
  });

  $effect(() => {
    if (!leaderId || ownMoveCount === undefined) return;
    // `tag: 0` omits the name's numeric suffix, to keep the announcement short.
    const announceLeader = () =>
      leader &&
      (announcement = leader.isYou
        ? m.game_youLead()
        : m.game_racerLeads({ name: formatRacerName({ ...leader, tag: 0 }) }));
    const timer = setTimeout(announceLeader, ANNOUNCEMENT_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#key leadChange}{#if leadChange}<EdgeGlow tone={leadChange === 'ahead' ? 'good' : 'bad'} />{/if}{/key}
<p class="visually-hidden" aria-live="polite">{announcement}</p>
