<script lang="ts">
  import { formatDeck } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import type { DealDraft } from './deal-draft.svelte.ts';
  import { formatEntryProgress } from './slot-labels.ts';

  let { draft }: { draft: DealDraft } = $props();

  const EXAMPLE = ['Kd', '7h 10s', 'Ac 4d Qs', '…'].join('\n');

  const { rules, cards, errorText, missingCards } = $derived(draft);
  const progress = $derived(formatEntryProgress(rules, cards.length));
  const id = $props.id();
</script>

<div>
  <label class="eyebrow" for={id}>{m.customDeal_deckLabel()}</label>
  <textarea
    {id}
    rows="8"
    placeholder={EXAMPLE}
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    aria-invalid={!!errorText}
    aria-describedby="{id}-note"
    bind:value={draft.deckText}></textarea>
  <p id="{id}-note" class={errorText ? 'error' : 'muted'} role="status">
    {errorText ?? progress}
    {#if !errorText && missingCards.length > 0}{m.customDeal_missingCards({
        cards: formatDeck(missingCards),
      })}{/if}
  </p>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }

  textarea {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    font: inherit;
    word-spacing: 0.2em;
    outline-offset: -1px;
    resize: vertical;
  }

  ::placeholder {
    color: var(--text-muted);
  }

  p {
    min-height: 2.8em;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  .error {
    color: var(--bad);
  }
</style>
