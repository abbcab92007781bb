<!-- @component A modal dialog that is open while mounted. Render it inside an `{#if}` whose condition `onclose` resets. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, onclose, actions, children }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    // The browser restores focus when a dialog closes, but not when it is removed from the DOM.
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  function closeOnBackdrop({ target, currentTarget }: MouseEvent) {
    if (target === currentTarget) onclose();
  }
</script>

<dialog {@attach showModal} aria-labelledby={id} {onclose} onclick={closeOnBackdrop}>
  <div class="sheet stack">
    <div class="head">
      <h2 {id}>{title}</h2>
      <Button variant="quiet" icon={X} label={m.common_close()} onclick={onclose} />
    </div>
    {@render children()}
    {#if actions}<div class="actions row">{@render actions()}</div>{/if}
  </div>
</dialog>

<style>
  dialog {
    width: 30rem;
    max-width: 100%;
    max-height: 92dvh;
    padding: 0;
    border: 0;
    border-top: 4px solid var(--gold);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: inherit;
    box-shadow: var(--shadow-floating);
    overscroll-behavior: contain;
    scroll-padding-top: 4rem;
    animation: rise var(--duration-slow) var(--ease);
  }

  dialog::backdrop {
    background: #070c1f99;
  }

  .sheet {
    padding: 0 var(--space-5) max(var(--space-5), env(safe-area-inset-bottom));
  }

  /* Keeps the close button visible while the content scrolls. */
  .head {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 calc(-1 * var(--space-5)) calc(-1 * var(--space-3));
    padding: var(--space-2) var(--space-3) var(--space-1) var(--space-5);
    background: var(--surface);
  }

  .actions > :global(*) {
    flex: 1;
  }

  @media (forced-colors: active) {
    dialog {
      border: 1px solid;
    }
  }

  @media (max-height: 32rem) {
    dialog {
      width: 42rem;
    }
  }

  @media (max-width: 34rem) {
    dialog {
      width: 100%;
      margin-bottom: 0;
      border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    }
  }
</style>
