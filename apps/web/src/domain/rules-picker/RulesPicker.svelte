<!--
@component A form field for a rule set: Pyramid and Giza as options, and a button that opens RulesDialog.
-->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { type RuleSet, unwrapResult, type Variant } from '@pyramid/core/rules';
  import { formatRuleSetName, formatVariantName, m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Segmented from '../../lib/ui/Segmented.svelte';
  import { describeOmittedOptions, VARIANT_DESCRIPTIONS } from './descriptions.ts';
  import { RulesDraft } from './draft.svelte.ts';
  import RulesDialog from './RulesDialog.svelte';
  import { appendWinnableShare } from './winnable-share.ts';
  import RichText from '../../lib/i18n/RichText.svelte';

  let { rules = $bindable() }: { rules: RuleSet } = $props();

  const PRIMARY_VARIANTS = (['pyramid', 'giza'] as const).map((value) => ({
    value,
    label: formatVariantName(value),
  }));

  let isDialogOpen = $state(false);
  const isPrimaryVariant = $derived(PRIMARY_VARIANTS.some(({ value }) => value === rules.id));

  const draft = new RulesDraft(untrack(() => rules));

  function selectVariant(variant: Variant) {
    // `rules` differs from the draft if the dialog or the parent has set it.
    if (rules.id !== unwrapResult(draft.rules).id) draft.loadRules(rules);
    draft.selectVariant(variant);
    rules = unwrapResult(draft.rules);
  }
</script>

<div class="picker">
  <Segmented
    label={m.rulesPicker_variant()}
    options={PRIMARY_VARIANTS}
    bind:value={() => rules.variant, selectVariant}
  />
  <Button variant={isPrimaryVariant ? 'secondary' : 'primary'} onclick={() => (isDialogOpen = true)}>
    <RichText message={m.rulesPicker_moreGames}>
      {#snippet visuallyHidden(text: string)}<span class="visually-hidden">{text}</span>{/snippet}
    </RichText><ChevronDown size={18} />
  </Button>
  <p class="muted">
    {#if !isPrimaryVariant}<b>{m.rulesPicker_selectedRules({ rules: formatRuleSetName(rules) })}</b>{/if}
    {appendWinnableShare(VARIANT_DESCRIPTIONS[rules.variant](), rules)}
    {#if rules.id === unwrapResult(draft.rules).id}<b>
        {describeOmittedOptions(rules.variant, draft.omittedOptions)}
      </b>{/if}
  </p>
</div>

{#if isDialogOpen}
  <RulesDialog
    {rules}
    confirmLabel={m.rulesPicker_choose()}
    onchoose={(selectedRules: RuleSet) => (rules = selectedRules)}
    onclose={() => (isDialogOpen = false)}
  />
{/if}

<style>
  .picker {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: var(--space-2);
  }

  p {
    grid-column: 1 / -1;
    font-size: var(--text-sm);
  }

  b {
    color: var(--text);
  }
</style>
