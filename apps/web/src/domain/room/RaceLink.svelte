<!-- @component A row of a list of races or rooms. `children` names the players. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../lib/ui/Button.svelte';

  let { title, href, action, children }: { title: string; href: string; action: string; children: Snippet } =
    $props();
</script>

<div>
  <p>
    <b>{title}</b>
    <span class="muted">{@render children()}</span>
  </p>
  <Button {href}>{action}</Button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  p {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  span {
    font-size: var(--text-sm);
  }
</style>
