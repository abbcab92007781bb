<script lang="ts">
  import type { PlayerRef } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import ActionButton from './ActionButton.svelte';
  import { startFriendRace } from './actions.ts';
  import { formatPlayerName } from './labels.ts';

  let { player, isPrimary }: { player: PlayerRef; isPrimary: boolean } = $props();
</script>

<ActionButton
  variant={isPrimary ? 'primary' : 'secondary'}
  label={m.friends_raceLabel({ name: formatPlayerName(player) })}
  action={() => startFriendRace(player.playerId)}
>
  {m.friends_race()}
</ActionButton>
