<!--
@component Subscribes to a game and renders nothing, so that its stored pending moves are sent on
connection.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { GameSubscription } from './live-game.svelte.ts';

  let { gameId }: { gameId: string } = $props();

  untrack(() => new GameSubscription(gameId, { glance: true }));
</script>
