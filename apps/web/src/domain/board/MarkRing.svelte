<!--
@component A highlight around its parent. Marks differ without colour: dashed (hint), dotted (partner),
crossed (stranded).
-->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Mark } from './marks.ts';

  let { mark }: { mark: Mark } = $props();
</script>

<span class={mark}>
  {#if mark === 'stranded'}<X size="0.34em" strokeWidth={4} />{/if}
</span>

<style>
  span {
    position: absolute;
    inset: -0.07em;
    border-radius: 0.15em;
    pointer-events: none;
  }

  .hinted,
  .tutorial {
    inset: -0.08em;
    border-radius: 0.16em;
    border: 0.11em solid var(--gold);
    animation: ring-in 400ms var(--ease);
  }

  .hinted::before,
  .tutorial::before {
    content: '';
    position: absolute;
    inset: -0.085em;
    border: 0.06em dashed var(--night);
    border-radius: 0.14em;
  }

  .partner {
    z-index: -1;
    inset: -0.1em;
    border: 0.08em dotted var(--lapis);
    background: var(--gold);
  }

  .stranded {
    border: 0.07em solid var(--card-red);
    box-shadow: 0 0 0 0.025em var(--ivory);
  }

  span > :global(svg) {
    position: absolute;
    top: -0.17em;
    right: -0.14em;
    padding: 0.05em;
    border-radius: 50%;
    background: var(--card-red);
    color: var(--ivory);
    box-shadow: 0 0 0 0.025em var(--ivory);
  }

  @keyframes ring-in {
    from {
      opacity: 0;
      scale: 1.3;
    }
  }
</style>
