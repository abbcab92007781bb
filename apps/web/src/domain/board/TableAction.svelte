<!-- @component A button for the `actions` of `Table`, with its icon above its label. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from '../../lib/ui/Button.svelte';

  let { variant = 'quiet', ...rest }: ComponentProps<typeof Button> = $props();
</script>

<div><Button {variant} {...rest} /></div>

<style>
  div {
    display: grid;
    flex: 0 1 5.5rem;
    align-items: center;
  }

  div > :global(.button) {
    flex-direction: column;
    gap: 0.125rem;
    min-height: 3.25rem;
    padding-inline: 0;
    font-size: min(var(--text-xs), 4vmin);
    white-space: nowrap;
  }
</style>
