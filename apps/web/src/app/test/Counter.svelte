<!-- @component Text that Svelte updates, and a block that starts and ends with a text node. -->
<script lang="ts">
  let { count, hasNote }: { count: number; hasNote: boolean } = $props();
</script>

<p>
  {count} left{#if hasNote}, a <b>bold</b> note{/if}<i>!</i>
</p>
