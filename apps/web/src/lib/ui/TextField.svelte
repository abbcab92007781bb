<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    error?: string;
  }

  let { label, value = $bindable(), error, ...attributes }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="eyebrow" for={id}>{label}</label>
  <input {id} bind:value aria-invalid={!!error} aria-describedby={error && `${id}-error`} {...attributes} />
  {#key error}{#if error}<p id="{id}-error" role="alert">{error}</p>{/if}{/key}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    min-width: 0;
  }

  input {
    width: 100%;
    min-height: var(--tap-size);
    padding-inline: var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--page);
    outline-offset: -1px;
  }

  input::placeholder {
    color: var(--text-muted);
  }

  input[aria-invalid='true'] {
    border-color: var(--bad);
  }

  p {
    color: var(--bad);
    font-size: var(--text-sm);
  }
</style>
