<!-- @component Example: "54 moves, par 47". Without `par`, the solver computes it from `deck`. -->
<script lang="ts">
  import { hasStock, createInitialBoard, type RuleSet, type KnownDeck } from '@pyramid/core/rules';
  import type { Solution } from '@pyramid/core/solver';
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import { AsyncResult } from './async-result.svelte.ts';
  import { requestShortestWin } from './requests.ts';
  import { formatPar } from './commentary.ts';

  interface Props {
    rules: RuleSet;
    deck?: KnownDeck;
    par?: number | null;
    /** Omitted for a run that did not clear the board. */
    moves?: number;
    /** Called with the solver's result for `deck`. */
    onsolve?: (solution: Solution) => void;
  }

  let { rules, deck, par, moves, onsolve }: Props = $props();

  const solution = new AsyncResult((signal) =>
    deck && !par && hasStock(rules) ? requestShortestWin(createInitialBoard(rules, deck), signal) : undefined,
  );

  $effect(() => {
    const { current } = solution;
    if (current) untrack(() => onsolve?.(current));
  });

  const parSummary = $derived.by(() => {
    if (par) return m.solver_par({ par });
    if (!deck) return m.solver_parUnknown();
    return solution.current ? formatPar(solution.current) : m.solver_parPending();
  });
</script>

{#if hasStock(rules)}
  <p class="muted">
    <b>{moves === undefined ? parSummary : m.solver_movesAndPar({ count: moves, parSummary })}</b>
    <small>{m.solver_parDefinition()}</small>
  </p>
{/if}

<style>
  p {
    display: grid;
    line-height: 1.3;
    text-align: center;
  }

  b {
    color: var(--text);
    font-size: var(--text-sm);
  }

  b::first-letter {
    text-transform: uppercase;
  }

  small {
    font-size: var(--text-xs);
  }
</style>
