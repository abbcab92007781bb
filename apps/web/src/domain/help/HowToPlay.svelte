<script lang="ts">
  import { type RuleSet } from '@pyramid/core/rules';
  import { formatRuleSetName, m } from '@pyramid/messages';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import Segmented from '../../lib/ui/Segmented.svelte';
  import KeyboardShortcuts from './KeyboardShortcuts.svelte';
  import Rules from './Rules.svelte';
  import Strategy from './Strategy.svelte';

  let { rules, onclose }: { rules: RuleSet; onclose: () => void } = $props();

  const TOPICS = [
    { value: 'rules', label: m.help_topicRules(), Content: Rules },
    { value: 'strategy', label: m.help_topicStrategy(), Content: Strategy },
    { value: 'keys', label: m.help_topicKeys(), Content: KeyboardShortcuts },
  ];

  let selectedTopic = $state('rules');
</script>

<Dialog title={m.help_title({ rules: formatRuleSetName(rules) })} {onclose}>
  <Segmented label={m.help_topic()} hideLabel options={TOPICS} bind:value={selectedTopic} />
  <!-- All topics share one grid cell, so that the dialog's height does not depend on the selected topic. -->
  <div class="topics">
    {#each TOPICS as topic (topic.value)}
      <div class={['stack', { hidden: topic.value !== selectedTopic }]}><topic.Content {rules} /></div>
    {/each}
  </div>
</Dialog>

<style>
  .topics {
    display: grid;
  }

  .stack {
    grid-area: 1 / 1;
  }

  .hidden {
    visibility: hidden;
  }
</style>
