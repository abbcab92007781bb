<script lang="ts">
  import { type RuleSet } from '@pyramid/core/rules';
  import { formatCardName, m } from '@pyramid/messages';
  import MiniCard from '../board/MiniCard.svelte';
  import { getExampleRemovals, explainGoal, explainRules, formatRemovalLabel } from './rule-descriptions.ts';

  let { rules }: { rules: RuleSet } = $props();
</script>

<p>{explainGoal(rules)}</p>
<div class="pairs">
  {#each getExampleRemovals(rules) as cards (cards[0])}
    <div class="pair" role="img" aria-label={formatRemovalLabel(cards)}>
      {#each cards as card (card)}<MiniCard {card} />{/each}
    </div>
  {/each}
</div>
<ul>
  {#each explainRules(rules) as rule (rule)}<li>{rule}</li>{/each}
</ul>
{#if rules.coveringMatch}
  <div class="covering-match">
    <div
      class="overlap"
      role="img"
      aria-label={m.help_coveringMatchExample({ card: formatCardName('5h'), cover: formatCardName('8s') })}
    >
      <MiniCard card="5h" /><MiniCard card="8s" />
    </div>
    <p><b>{m.help_coveringMatchTitle()}</b>{m.help_coveringMatch()}</p>
  </div>
{/if}

<style>
  .pairs {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2) min(4%, 1rem);
    padding: var(--space-3) 0;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .pair {
    display: grid;
    grid-auto-columns: 49%;
    grid-auto-flow: column;
    justify-content: center;
    gap: 2px;
    width: min(20%, 5.5rem);
  }

  .covering-match {
    display: grid;
    grid-template-columns: 4rem 1fr;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .covering-match p {
    display: grid;
    line-height: 1.25;
  }

  .overlap {
    display: grid;
    grid-template-columns: 2.6rem;
  }

  .overlap > :global(:last-child) {
    margin: -2rem -1.3rem 0 1.3rem;
  }

  ul {
    display: grid;
    gap: var(--space-1);
    padding-left: var(--space-4);
  }

  li::marker {
    color: var(--gold-deep);
  }
</style>
