<script lang="ts">
  let { name }: { name: string } = $props();
</script>

<h2><bdi translate="no">{name}</bdi></h2>

<style>
  h2 {
    min-width: 0;
    overflow: hidden;
    font-size: var(--text-xl);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  bdi {
    white-space: normal;
  }
</style>
