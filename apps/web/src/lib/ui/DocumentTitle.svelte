<script lang="ts">
  import { m } from '@pyramid/messages';

  let { title }: { title?: string } = $props();
</script>

<svelte:head>
  <title>{title ? m.ui_documentTitle({ title, siteName: m.common_siteName() }) : m.common_siteName()}</title>
</svelte:head>
