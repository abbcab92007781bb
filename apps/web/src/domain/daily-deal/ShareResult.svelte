<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import type { Leaderboard } from '@pyramid/core/protocol';
  import type { RuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import Button from '../../lib/ui/Button.svelte';
  import { shareOrCopy } from '../../lib/ui/share.ts';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import { buildShareText } from './share-text.ts';

  let { rules, leaderboard }: { rules: RuleSet; leaderboard: Leaderboard } = $props();

  async function shareResult() {
    const text = buildShareText(rules, leaderboard, location.origin);
    if ((await shareOrCopy({ text })) === 'copied') showToast(m.dailyDeal_resultCopied());
  }
</script>

<Button icon={Share} onclick={shareResult}>{m.common_share()}</Button>
