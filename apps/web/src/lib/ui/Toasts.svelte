<script lang="ts">
  import { toastState } from './toast.svelte.ts';

  /** Outside the top layer, an open modal dialog would cover the toast. */
  function showInTopLayer(toast: HTMLElement) {
    // eslint-disable-next-line baseline-js/use-baseline -- the else branch is the fallback
    if (typeof toast.showPopover === 'function') toast.showPopover();
    else [...document.querySelectorAll('dialog[open]')].at(-1)?.append(toast);
  }
</script>

<div role="status">
  {#key toastState.current}
    {#if toastState.current}<p popover="manual" {@attach showInTopLayer}>{toastState.current.message}</p>{/if}
  {/key}
</div>

<style>
  p {
    position: fixed;
    z-index: 1000;
    width: fit-content;
    inset: max(var(--space-2), env(safe-area-inset-top)) var(--space-4) auto;
    margin-inline: auto;
    padding: var(--space-2) var(--space-4);
    /* Visible only in forced-colors mode. */
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--page);
    font-weight: 700;
    text-align: center;
    box-shadow: var(--shadow-floating);
    pointer-events: none;
    animation: rise var(--duration-fast) var(--ease);
  }

  /* In a phone's landscape layout, a centred toast would cover the apex of the pyramid. */
  @media (max-height: 32rem) and (orientation: landscape) {
    p {
      max-width: 15rem;
      margin-left: env(safe-area-inset-left);
    }
  }
</style>
