<!--
@component Derives sounds, vibration, animations and screen reader announcements from the board's state.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { playCue, initializeAudio } from '../../lib/ui/cues.ts';
  import { DeferredValue } from '../../lib/ui/deferred-value.svelte.ts';
  import { getTransitionCue, describeChange, describeAvailableCards, getRemovedSlots } from './changes.ts';
  import { animatePairRemoval, shakeCard } from './animations.ts';
  import Shortcuts from './Shortcuts.svelte';
  import { findSpotElement, type BoardContext } from './board-context.ts';

  let { context }: { context: BoardContext } = $props();

  const AUDIO_INIT_DELAY_MS = 700;

  const { inputController, table, cards } = $derived(context);
  const takeSnapshot = () => ({
    board: inputController.board,
    dealKey: inputController.dealKey,
    positionKey: inputController.positionKey,
  });

  let lastSnapshot = untrack(takeSnapshot);
  /**
   * The board before the last move. `announcement` is derived, so it updates when a card's face arrives late.
   */
  let before = $state.raw<typeof lastSnapshot.board>();
  let listRequestCount = $state(0);

  function playTransitionEffects() {
    const [previous, current] = [lastSnapshot, takeSnapshot()];
    lastSnapshot = current;
    if (current.positionKey === previous.positionKey) return;
    listRequestCount = 0;
    before = current.dealKey === previous.dealKey ? previous.board : undefined;
    playCue(before ? getTransitionCue(before, current.board) : 'deal');

    const removedSlots = before ? getRemovedSlots(before, current.board) : [];
    const pair = cards.filter(({ slot }) => removedSlots.includes(slot));
    if (pair.length === 2)
      animatePairRemoval(pair.map(({ x, y, slot }) => ({ x, y, element: findSpotElement(table, slot) })));
  }

  $effect(() => {
    if (inputController.positionKey) untrack(playTransitionEffects);
  });

  // Created after the effect above, so that it never pairs a new board with a stale `before`.
  const announced = new DeferredValue(() => ({
    before,
    board: inputController.board,
    listRequestCount,
  }));
  const announcementKey = $derived(announced.current.listRequestCount);
  const announcement = $derived.by(() => {
    const { before, board, listRequestCount } = announced.current;
    return before && listRequestCount === 0 ? describeChange(before, board) : describeAvailableCards(board);
  });

  $effect(() => {
    if (inputController.selected) playCue('pick');
  });

  $effect(() => {
    const { rejection } = inputController;
    if (!rejection) return;
    playCue('reject');
    untrack(() => shakeCard(findSpotElement(table, rejection.spot)));
  });

  $effect(() => {
    const timer = setTimeout(initializeAudio, AUDIO_INIT_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<Shortcuts commands={{ listAvailable: () => (listRequestCount += 1) }} />

<div class="visually-hidden" aria-live="polite" aria-atomic="true">
  {#key announcementKey}
    <p>{announcement}</p>
  {/key}
</div>
