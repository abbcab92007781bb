<!-- @component A single pulse along the viewport's edge, for peripheral vision. -->
<script lang="ts">
  let { tone }: { tone: 'good' | 'bad' } = $props();
</script>

<div data-glow={tone}></div>

<style>
  /* Uses gradients, because painting a blurred shadow of this size would delay the tap's frame. */
  div {
    --glow: var(--gold), transparent 1.75rem calc(100% - 1.75rem), var(--gold);
    position: fixed;
    inset: 0;
    background: linear-gradient(var(--glow)), linear-gradient(90deg, var(--glow));
    opacity: 0;
    pointer-events: none;
    animation: glow 900ms ease-out;
  }

  [data-glow='bad'] {
    --glow: var(--bad), transparent 1.25rem calc(100% - 1.25rem), var(--bad);
  }

  @keyframes glow {
    20% {
      opacity: 0.45;
    }
  }
</style>
