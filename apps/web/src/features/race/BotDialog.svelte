<script lang="ts">
  import type { BotLevel } from '@pyramid/core/limits';
  import { getRuleSet } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import { racesListed } from '../../domain/room/listing.ts';
  import ListingSwitch from '../../domain/room/ListingSwitch.svelte';
  import RulesPicker from '../../domain/rules-picker/RulesPicker.svelte';
  import { navigateTo } from '../../lib/router/router.svelte.ts';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { startBotRace } from '../../domain/bots/bot-race.ts';
  import BotLevels from '../../domain/bots/BotLevels.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let rules = $state.raw(getRuleSet('pyramid'));
</script>

<Dialog title={m.race_playBot()} {onclose}>
  <p>{m.race_botDetail()}</p>
  <RulesPicker bind:rules />
  <ListingSwitch bind:isListed={racesListed.current} />
  <BotLevels onchoose={async (level: BotLevel) => navigateTo(await startBotRace(rules.id, level))} />
</Dialog>
