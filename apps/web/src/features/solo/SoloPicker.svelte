<script lang="ts">
  import type { RuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import RulesDialog from '../../domain/rules-picker/RulesDialog.svelte';
  import { navigateTo } from '../../lib/router/router.svelte.ts';
  import { buildSoloPath } from '../../domain/saved-games/saves.ts';
  import WinnableOnlySwitch from './WinnableOnlySwitch.svelte';

  let { rules, onclose }: { rules: RuleSet; onclose: () => void } = $props();
</script>

<RulesDialog
  {rules}
  confirmLabel={m.solo_play()}
  onchoose={(selectedRules: RuleSet) => navigateTo(buildSoloPath(selectedRules))}
  {onclose}
>
  <WinnableOnlySwitch />
</RulesDialog>
