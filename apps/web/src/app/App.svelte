<script lang="ts">
  import { getCurrentPage } from '../lib/router/router.svelte.ts';
  import { layout } from '../lib/ui/layout.svelte.ts';
  import Toasts from '../lib/ui/Toasts.svelte';
  import { navigationLoader } from './navigation-loader.svelte.ts';

  const CurrentPage = $derived(getCurrentPage());
  const Navigation = $derived(layout.pageCount > 0 ? navigationLoader.component : undefined);

  // The solo route loads no navigation, but it renders a `Page` for an invalid link.
  $effect(() => {
    if (layout.pageCount > 0) void navigationLoader.load();
  });
</script>

<Navigation />
<CurrentPage />
<Toasts />
