<!-- @component Navigates to `path` after a countdown that leaves time to read the result. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { navigateTo } from '../../../lib/router/router.svelte.ts';
  import RichText from '../../../lib/i18n/RichText.svelte';

  let { path, oncancel }: { path: string; oncancel: () => void } = $props();

  const REDIRECT_DELAY_S = 8;

  let remainingS = $state(REDIRECT_DELAY_S);

  $effect(() => {
    const timer = setInterval(() => {
      // The countdown pauses while the page is hidden or a dialog is open.
      if (document.hidden || document.querySelector('dialog[open]') || remainingS === 0) return;
      if (--remainingS === 0) navigateTo(path, { replace: true });
    }, 1000);
    return () => clearInterval(timer);
  });
</script>

<p>
  <RichText message={m.game_nextRoundCountdown} inputs={{ seconds: remainingS }}>
    {#snippet alert(text: string)}<span role="alert">{text}</span>{/snippet}
    {#snippet timer(text: string)}<b role="timer">{text}</b>{/snippet}
  </RichText>
  <button onclick={oncancel}>{m.game_stayHere()}</button>
</p>

<style>
  p {
    display: flex;
    flex: 1 0 100%;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-sm);
    white-space: nowrap;
  }
  b {
    font-variant-numeric: tabular-nums;
  }
  button {
    min-height: 2rem;
    margin-left: auto;
    color: var(--accent);
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 0.25em;
  }
</style>
