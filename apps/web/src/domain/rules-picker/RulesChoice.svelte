<!-- @component A variant or a preset in the list of games. -->
<script lang="ts">
  import type { RuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import BoardThumbnail from '../board/BoardThumbnail.svelte';
  import { formatWinnableShare } from './winnable-share.ts';
  import RichText from '../../lib/i18n/RichText.svelte';

  interface Props {
    rules: RuleSet;
    name: string;
    description: string;
    selected: boolean;
    onchoose: () => void;
  }

  let { rules, name, description, selected, onchoose }: Props = $props();
</script>

<button type="button" aria-pressed={selected} onclick={onchoose}>
  <span class="thumbnail"><BoardThumbnail {rules} cleared={0} /></span>
  <span class="text">
    <b>{name}</b>
    <small class="muted">{description}</small>
  </span>
  <span class="share">
    <RichText message={m.rulesPicker_percentWinnable} inputs={{ percent: formatWinnableShare(rules) }}>
      {#snippet caption(text: string)}<small class="muted">{text}</small>{/snippet}
    </RichText>
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 3.25rem;
    margin-inline: calc(-1 * var(--space-2));
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    line-height: 1.2;
    text-align: left;
    outline-offset: -3px;
  }

  [aria-pressed='true'] {
    background: var(--accent-tint);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .thumbnail {
    flex: none;
    width: 1.75rem;
    color: var(--accent);
  }

  .text {
    display: grid;
    flex: 1;
  }

  small {
    font-size: var(--text-sm);
  }

  .share {
    display: grid;
    text-align: right;
  }

  .share small {
    font-size: var(--text-xs);
  }
</style>
