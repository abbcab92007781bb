<!--
@component Lists every variant, option and preset. The confirm button is disabled while the combination is
invalid.
-->
<script lang="ts">
  import { PRESETS, type RuleSet, getRuleSet, VARIANT_IDS } from '@pyramid/core/rules';
  import { formatRuleSetName, formatVariantName, formatOptionName, getLocale, m } from '@pyramid/messages';
  import { type Snippet, untrack } from 'svelte';
  import { formatFailure } from '../../lib/i18n/failures.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { capitalizeText } from '../../lib/i18n/format.ts';
  import Segmented from '../../lib/ui/Segmented.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import {
    describeOmittedOptions,
    PASS_LIMITS,
    OPTION_SWITCHES,
    VARIANT_DESCRIPTIONS,
    PRESET_NAMES,
  } from './descriptions.ts';
  import { RulesDraft } from './draft.svelte.ts';
  import RulesChoice from './RulesChoice.svelte';
  import { formatWinnableShare, appendWinnableShare } from './winnable-share.ts';

  interface Props {
    /** The initial selection. */
    rules: RuleSet;
    /** The label of the confirm button. */
    confirmLabel: string;
    onchoose: (rules: RuleSet) => void;
    onclose: () => void;
    /** Additional settings, rendered below the options. */
    children?: Snippet;
  }

  let { rules, confirmLabel, onchoose, onclose, children }: Props = $props();

  const draft = new RulesDraft(untrack(() => rules));
  const validRules = $derived(draft.rules.ok ? draft.rules.value : undefined);
  const presets = PRESETS.map((rules) => ({ name: PRESET_NAMES[rules](), rules: getRuleSet(rules) }));

  function formatPresetOptions({ options }: RuleSet): string {
    const optionNames = options.map((option) => formatOptionName(option));
    const listFormat = new Intl.ListFormat(getLocale(), { type: 'unit' });
    return capitalizeText(m.rulesPicker_presetOptions({ options: listFormat.format(optionNames) }));
  }

  function confirmSelection() {
    if (validRules) onchoose(validRules);
    onclose();
  }
</script>

<Dialog title={m.rulesPicker_title()} {onclose}>
  <div class="list" role="group" aria-label={m.rulesPicker_variants()}>
    {#each VARIANT_IDS as variant (variant)}
      <RulesChoice
        rules={getRuleSet(variant)}
        name={formatVariantName(variant)}
        description={VARIANT_DESCRIPTIONS[variant]()}
        selected={draft.variant === variant}
        onchoose={() => draft.selectVariant(variant)}
      />
    {/each}
  </div>

  <Segmented
    label={m.rulesPicker_passLimit()}
    options={[...PASS_LIMITS, { value: null, label: m.rulesPicker_noPassLimit() }]}
    bind:value={draft.passLimit}
  />
  {#each OPTION_SWITCHES as { option, label, description } (option)}
    <Switch
      label={label()}
      hint={appendWinnableShare(description(), draft.previewOption(option))}
      bind:checked={() => draft.options.includes(option), (isEnabled) => draft.setOption(option, isEnabled)}
    />
  {/each}
  {@render children?.()}

  <div class="list" role="group" aria-label={m.rulesPicker_presets()}>
    <h3 class="eyebrow">{m.rulesPicker_presetsHeading()}</h3>
    {#each presets as preset (preset.name)}
      <RulesChoice
        {...preset}
        description={formatPresetOptions(preset.rules)}
        selected={validRules?.id === preset.rules.id}
        onchoose={() => draft.loadRules(preset.rules)}
      />
    {/each}
  </div>

  <div class="footer">
    <p role="status" class={{ invalid: !validRules }}>
      {#if draft.rules.ok}
        <b>{formatRuleSetName(draft.rules.value)}</b>
        <span class="muted">
          {m.rulesPicker_perfectPlayWinRate({ percent: formatWinnableShare(draft.rules.value) })}
        </span>
        <span class="omitted">{describeOmittedOptions(draft.variant, draft.omittedOptions)}</span>
      {:else}
        {formatFailure(draft.rules)}
      {/if}
    </p>
    <Button variant="primary" disabled={!validRules} onclick={confirmSelection}>{confirmLabel}</Button>
  </div>
</Dialog>

<style>
  .list,
  p {
    display: grid;
  }

  h3 {
    margin-bottom: var(--space-2);
  }

  .footer {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-template-columns: 1fr minmax(6rem, auto);
    align-items: center;
    gap: var(--space-3);
    margin: 0 calc(-1 * var(--space-5)) calc(-1 * var(--space-5));
    padding: var(--space-3) var(--space-5) max(var(--space-3), env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--surface);
    font-size: var(--text-sm);
    line-height: 1.2;
  }

  .omitted {
    color: var(--gold-text);
  }

  .invalid {
    color: var(--bad);
  }
</style>
