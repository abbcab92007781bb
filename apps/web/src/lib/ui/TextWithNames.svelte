<!-- @component Renders `text`, and excludes each name that `isolateBidi` wrapped from page translation. -->
<script lang="ts">
  let { text }: { text: string } = $props();

  /** The names are at the odd indexes. */
  const parts = $derived(text.split(/(\u2068.*?\u2069)/));
</script>

{#each parts as part, index (index)}{#if index % 2 === 1}<span translate="no">
      {part}
    </span>{:else}{part}{/if}{/each}
