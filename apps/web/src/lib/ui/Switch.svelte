<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    /** A preview that is rendered beside the switch. */
    children?: Snippet;
  }

  let { label, hint, checked = $bindable(), children }: Props = $props();
</script>

<label>
  <span>
    <b>{label}</b>
    {#if hint}<small class="muted">{hint}</small>{/if}
  </span>
  {@render children?.()}
  <input type="checkbox" role="switch" bind:checked />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    min-height: var(--tap-size);
    cursor: pointer;
  }

  small {
    display: block;
    font-size: var(--text-sm);
  }

  input {
    flex: none;
    width: 3rem;
    height: 1.75rem;
    margin: 0;
    padding: 0.25rem;
    border-radius: 1rem;
    background: var(--line-strong);
    appearance: none;
    cursor: inherit;
  }

  input::before {
    content: '';
    display: block;
    height: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--on-accent);
    transition: translate var(--duration-fast);
  }

  /* Forced-colors mode removes background colours, which draw the track and the thumb. */
  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }

  input:checked {
    background: var(--accent);
  }

  input:checked::before {
    translate: 100%;
  }
</style>
