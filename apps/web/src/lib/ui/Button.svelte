<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import Spinner from './Spinner.svelte';

  interface Props {
    variant?: 'primary' | 'secondary' | 'quiet';
    /** If set, the button renders as a link. */
    href?: string;
    type?: 'button' | 'submit';
    icon?: LucideIcon;
    /** The accessible name of an icon-only button. */
    label?: string;
    /** Makes the router go back in history instead of to `href`, if the previous entry is in the app. */
    'data-back'?: boolean;
    busy?: boolean;
    disabled?: boolean;
    onclick?: () => unknown;
    children?: Snippet;
  }

  let {
    variant = 'secondary',
    href,
    type = 'button',
    icon: Icon,
    label,
    'data-back': isBackLink,
    busy = false,
    disabled = false,
    onclick,
    children,
  }: Props = $props();

  // Uses `aria-disabled`, because the `disabled` attribute removes keyboard focus.
  const isInactive = $derived(disabled || busy);

  function handleClick(event: MouseEvent) {
    if (isInactive) event.preventDefault();
    else onclick?.();
  }

  const commonAttributes = $derived({ 'aria-label': label, title: label, onclick: handleClick });
</script>

{#snippet content()}
  {#if busy}<Spinner />{:else if Icon}<Icon size={20} />{/if}
  {@render children?.()}
{/snippet}

{#if href && !isInactive}
  <a
    class={['button', variant, { square: !children }]}
    {href}
    data-back={isBackLink ? '' : undefined}
    {...commonAttributes}
  >
    {@render content()}
  </a>
{:else}
  <button
    class={['button', variant, { square: !children, disabled }]}
    {type}
    aria-disabled={isInactive}
    aria-busy={busy}
    {...commonAttributes}
  >
    {@render content()}
  </button>
{/if}

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: var(--tap-size);
    padding: var(--space-1) var(--space-4);
    border-radius: var(--radius);
    color: var(--text);
    font-weight: 700;
    line-height: 1.15;
    text-decoration: none;
    user-select: none;
    transition: scale var(--duration-fast);
  }

  .square {
    flex: none;
    width: var(--tap-size);
    padding: 0;
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow:
      inset 0 -2px #0003,
      var(--shadow-raised);
  }

  .secondary {
    background: var(--surface);
    box-shadow:
      inset 0 0 0 1px var(--line),
      inset 0 -2px var(--line);
  }

  .disabled {
    opacity: 0.45;
    cursor: default;
  }

  .button:not(.disabled):active {
    scale: 0.97;
  }

  @media (forced-colors: active) {
    .button:not(.quiet) {
      border: 1px solid;
    }
  }

  @media (hover: hover) {
    .button:not(.disabled):hover {
      background-image: linear-gradient(#8882, #8882);
    }
  }
</style>
