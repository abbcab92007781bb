<script lang="ts">
  import type { RuleSet } from '@pyramid/core/rules';
  import { getTips } from './strategy.ts';

  let { rules }: { rules: RuleSet } = $props();
</script>

{#each getTips(rules) as { title, text } (title)}
  <div>
    <h3>{title()}</h3>
    <p>{text()}</p>
  </div>
{/each}

<style>
  div {
    padding-left: var(--space-3);
    border-left: 3px solid var(--gold);
  }

  h3 {
    margin-bottom: 0.125rem;
    font-size: 1rem;
  }
</style>
