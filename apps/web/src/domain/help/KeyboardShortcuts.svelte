<script lang="ts">
  import { hasStock, type RuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';

  let { rules }: { rules: RuleSet } = $props();

  const rows: [keys: string[], description: string][] = $derived([
    [['A', '2–9', 'T', 'J', 'Q', 'K'], m.help_shortcutRank()],
    ...(hasStock(rules) ? [[['D'], m.help_shortcutDraw()] as [string[], string]] : []),
    [['U', m.help_keyCtrl({ key: 'Z' })], m.help_shortcutUndo()],
    [['R', m.help_keyCtrl({ key: 'Y' })], m.help_shortcutRedo()],
    [['H'], m.help_shortcutHint()],
    [[m.help_keyTab()], m.help_shortcutNextCard()],
    [['←', '↑', '↓', '→'], m.help_shortcutMoveFocus()],
    [[m.help_keyEnter(), m.help_keySpace()], m.help_shortcutSelect()],
    [[m.help_keyEscape()], m.help_shortcutDeselect()],
    [['F'], m.help_shortcutListFreeCards()],
    [['?'], m.help_shortcutHelp()],
  ]);
</script>

<dl>
  {#each rows as [keys, description] (description)}
    <dt>
      {#each keys as key (key)}<kbd>{key}</kbd>{/each}
    </dt>
    <dd>{description}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 7.25rem 1fr;
    align-items: baseline;
    gap: var(--space-2) var(--space-3);
    font-size: var(--text-sm);
  }

  dt {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  kbd {
    min-width: 1.6rem;
    padding: 0.125rem 0.35rem 0.2rem;
    border-radius: 0.3rem;
    background: var(--sunken);
    font: inherit;
    font-weight: 700;
    text-align: center;
    box-shadow: inset 0 -2px var(--line);
  }
</style>
