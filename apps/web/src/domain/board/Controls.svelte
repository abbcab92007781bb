<!-- @component Keyboard, pointer and feedback handling. `Board` imports it lazily when it is playable. -->
<script lang="ts">
  import { type Card, type Rank, RANKS } from '@pyramid/core/rules';
  import { m } from '@pyramid/messages';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import Feedback from './Feedback.svelte';
  import { moveFocusByArrowKey, restoreFocus } from './focus.ts';
  import { PointerInput } from './pointer.ts';
  import Shortcuts from './Shortcuts.svelte';
  import { findSpotElement, getEventSpot, type BoardContext } from './board-context.ts';
  import { resolveRankKey } from './rank-input.ts';

  let context: BoardContext = $props();

  const { inputController, table } = $derived(context);

  function handleRankKey(rank: Rank) {
    const spot = getEventSpot(document.activeElement);
    const focused = spot === 'turn' ? undefined : spot;
    const keyAction = resolveRankKey(inputController.board, rank, {
      selected: inputController.selected,
      focused,
    });
    if (keyAction.action === 'reject') {
      showToast(keyAction.reason);
      return;
    }
    findSpotElement(table, keyAction.slot)?.focus({ preventScroll: true });
    if (keyAction.action === 'tap') inputController.tapSpot(keyAction.slot);
    else if (keyAction.action === 'select')
      inputController.selectCard(inputController.board.deck[keyAction.slot] as Card);
    else showToast(m.board_choosePartner());
  }

  const commands = {
    ...Object.fromEntries(RANKS.map((rank) => [rank, () => handleRankKey(rank)])),
    draw: () => inputController.tapSpot('turn'),
  };

  function onkeydown(event: KeyboardEvent) {
    if (document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') inputController.selectCard();
    else moveFocusByArrowKey(table, event);
  }

  $effect(() => new PointerInput(context).attachListeners(table.parentElement ?? table));

  $effect(() => {
    if (inputController.positionKey) restoreFocus(table);
  });
</script>

<svelte:document {onkeydown} />

<Shortcuts {commands} />
<Feedback {context} />
