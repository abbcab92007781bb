<!-- @component The finished attempts, ranked together with the ghost. -->
<script lang="ts">
  import type { ChallengeView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import RankTable from '../../domain/racers/RankTable.svelte';
  import { formatDuration } from '../../lib/i18n/format.ts';
  import Panel from '../../lib/ui/Panel.svelte';

  type Attempt = ChallengeView['entries'][number];

  let { challenge }: { challenge: ChallengeView } = $props();

  const { entries, taken, attemptsOpen, attempt } = $derived(challenge);
  const rows = $derived(
    entries.map((entry) => ({ ...entry, kind: entry.gameId ? ('player' as const) : ('ghost' as const) })),
  );
  const canViewAttempt = ({ gameId }: Attempt) =>
    gameId !== null && (attemptsOpen || gameId === attempt?.gameId);
</script>

<Panel title={m.challenge_results()}>
  {#snippet aside()}
    <small class="muted">{m.challenge_attemptCount({ count: taken })}</small>
  {/snippet}
  <RankTable
    {rows}
    columns={[m.challenge_cardsLeftLabel(), m.challenge_timeLabel()]}
    canViewRun={canViewAttempt}
  >
    {#snippet cells(entry: Attempt)}
      <td>{entry.fewestLeft}</td>
      <td>{formatDuration(entry.timeMs, { tenths: true })}</td>
    {/snippet}
  </RankTable>
  {#if entries.some((entry) => entry.rank === null)}
    <small class="muted">{m.challenge_unrankedNote()}</small>
  {/if}
</Panel>
