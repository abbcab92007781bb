<!-- @component Links to the round that redirected the viewer here, if there is one. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import Button from '../../../lib/ui/Button.svelte';
  import { getPreviousRoundId, buildPinnedPath } from './paths.ts';

  const id = $derived(getPreviousRoundId());
</script>

{#if id}<Button variant="quiet" href={buildPinnedPath(id)}>{m.game_previousResult()}</Button>{/if}
