<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();

  const { size, data } = $derived(encode(text, { border: 4 }));
  const modules = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={modules.join('')} />
</svg>

<style>
  /* Dark on light in every theme and colour mode, because some scanners cannot read an inverted code. */
  svg {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: white;
    color-scheme: only light;
    fill: var(--night);
    forced-color-adjust: none;
  }
</style>
