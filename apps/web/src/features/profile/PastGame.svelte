<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { PastGame } from '@pyramid/core/protocol';
  import { getRuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import PlayerName from '../../domain/session/PlayerName.svelte';
  import { formatDate, formatDay } from '../../lib/i18n/dates.ts';
  import Button from '../../lib/ui/Button.svelte';
  import { formatDuration, formatOrdinal } from '../../lib/i18n/format.ts';
  import RichText from '../../lib/i18n/RichText.svelte';

  let { game }: { game: PastGame } = $props();

  const { place, opponents, fewestLeft, ratingChange } = $derived(game);
  const [firstOpponent] = $derived(opponents);

  const isDrawn = $derived(opponents.length === 1 && place === firstOpponent?.place);
  const isWon = $derived(place === 1 && !isDrawn);

  const outcome = $derived.by(() => {
    if (place === null) return m.profile_outcomeDaily();
    if (opponents.length !== 1) return formatOrdinal(place);
    if (isDrawn) return m.profile_outcomeDrawn();
    return isWon ? m.profile_outcomeWon() : m.profile_outcomeLost();
  });
  const title = $derived.by(() => {
    const rules = formatRuleSetName(getRuleSet(game.rules));
    return fewestLeft === 0
      ? m.profile_gameCleared({ rules, time: formatDuration(game.timeMs) })
      : m.profile_gameCardsLeft({ rules, count: fewestLeft });
  });
  const date = $derived(game.day ? formatDay(game.day, { year: 'numeric' }) : formatDate(game.endedAt));
</script>

<li>
  <p class={['outcome', { won: isWon }]}>
    <b>{outcome}</b>
    {#if ratingChange !== null}<small>{ratingChange < 0 ? '−' : '+'}{Math.abs(ratingChange)}</small>{/if}
  </p>
  <div>
    <a class="title" href="/g/{game.id}">{title}</a>
    <small class="details muted">
      {#if firstOpponent}
        <RichText message={m.profile_gameOpponents} inputs={{ date, otherCount: opponents.length - 1 }}>
          {#snippet opponentName()}<PlayerName
              player={firstOpponent}
              linked={firstOpponent.hasProfile}
            />{/snippet}
        </RichText>
      {:else}
        {date}
      {/if}
    </small>
  </div>
  <Button variant="quiet" icon={Play} label={m.profile_replay()} href="/g/{game.id}/replay" />
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 2.75rem minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1);
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }
  .outcome {
    display: grid;
    color: var(--text-muted);
  }
  .won {
    color: var(--good);
  }
  small {
    font-size: var(--text-xs);
  }
  .title {
    display: block;
    color: inherit;
    font-weight: 700;
    line-height: 1.5rem;
    text-decoration-color: var(--line-strong);
    text-underline-offset: 0.2em;
  }
  .details {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.3em;
    line-height: 1.5rem;
    white-space: nowrap;
  }
</style>
