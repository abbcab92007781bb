<!-- @component Shows `text` for the user to copy, when the browser denies the clipboard. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import Dialog from './Dialog.svelte';

  let { text, onclose }: { text: string; onclose: () => void } = $props();
</script>

<Dialog title={m.ui_manualCopyTitle()} {onclose}>
  <label class="stack">
    <span class="muted">{m.ui_manualCopyDetail()}</span>
    <textarea
      readonly
      rows={text.split('\n').length + 1}
      value={text}
      onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
  </label>
</Dialog>

<style>
  textarea {
    padding: var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--page);
    color: inherit;
    font: inherit;
    resize: none;
  }
</style>
