<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';

  let { size = 20 }: { size?: number } = $props();
</script>

<span><LoaderCircle {size} /></span>

<style>
  span {
    display: inline-flex;
    animation: spin 900ms linear infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
