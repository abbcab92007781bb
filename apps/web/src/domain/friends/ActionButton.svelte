<!-- @component A button with its own `ApiAction`, so that each row of a list is busy separately. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';

  interface Props extends Omit<ComponentProps<typeof Button>, 'onclick' | 'busy' | 'href'> {
    action: () => Promise<unknown>;
  }

  let { action, ...buttonProps }: Props = $props();

  const apiAction = new ApiAction(() => action());
</script>

<Button {...buttonProps} busy={apiAction.busy} onclick={apiAction.run} />
