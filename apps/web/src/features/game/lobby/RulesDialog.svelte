<!-- @component The host's form for the rules of this round and the later ones. -->
<script lang="ts">
  import type { RaceView } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { untrack } from 'svelte';
  import type { LiveGame } from '../../../domain/game-sync/live-game.svelte.ts';
  import RoundFields from '../../../domain/room/RoundFields.svelte';
  import Switch from '../../../lib/ui/Switch.svelte';
  import { saveSettings } from './room-settings.svelte.ts';
  import SettingsForm from './SettingsForm.svelte';

  let { game, race, onclose }: { game: LiveGame; race: RaceView; onclose: () => void } = $props();

  const initial = untrack(() => race);
  let rules = $state.raw(untrack(() => game.rules));
  let timeLimitS = $state(initial.timeLimitS);
  let seats = $state(initial.seats);
  let hostPlays = $state(initial.hostPlays);
  let isAnyDeal = $state(initial.deal === 'any');

  const saveRules = () =>
    saveSettings(game.view.id, {
      rules: rules.id,
      timeLimitS,
      seats,
      ...(hostPlays !== initial.hostPlays && { hostPlays }),
      ...(initial.deal !== 'known' && { deal: isAnyDeal ? 'any' : 'winnable' }),
    });
</script>

<SettingsForm title={m.game_roomSettingsTitle()} onsave={saveRules} {onclose}>
  <RoundFields bind:rules bind:timeLimitS bind:seats />
  {#if initial.deal !== 'known'}
    <Switch label={m.room_anyDeal()} hint={m.room_anyDealHint()} bind:checked={isAnyDeal} />
  {/if}
  <Switch label={m.room_hostPlays()} hint={m.room_hostPlaysHint()} bind:checked={hostPlays} />
  <small class="muted">{m.game_roomSettingsHint()}</small>
</SettingsForm>
