<script lang="ts">
  import { m } from '@pyramid/messages';
  import Switch from '../../../lib/ui/Switch.svelte';
  import { showsReactions } from './reactions.ts';
</script>

<Switch label={m.game_showReactions()} bind:checked={showsReactions.current} />
