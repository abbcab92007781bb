<!-- @component A page that requires the server. Its header shows the connection status. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import ConnectionState from './ConnectionState.svelte';
  import Page from '../../lib/ui/Page.svelte';

  interface Props extends Omit<ComponentProps<typeof Page>, 'aside'> {
    /** The first page of a navigation section has no back button. */
    topLevel?: boolean;
  }

  let { back = '/', topLevel = false, ...rest }: Props = $props();
</script>

<Page back={topLevel ? undefined : back} {...rest}>
  {#snippet aside()}<ConnectionState />{/snippet}
</Page>
