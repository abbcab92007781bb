<!-- @component Tells the user that this device lost its player, and offers to sign in or to become a new guest. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import { ApiAction } from '../../lib/api/api-action.svelte.ts';
  import { getCurrentPath } from '../../lib/router/router.svelte.ts';
  import { PersistedState } from '../../lib/storage/persisted-state.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';
  import { layout } from '../../lib/ui/layout.svelte.ts';

  interface Props {
    identity: {
      player: object | null | undefined;
      isSignedOut: boolean;
      isRequestBlocked: boolean;
      continueAsGuest: () => Promise<void>;
      isLastPlayerDeleted: () => Promise<boolean>;
    };
  }

  let { identity }: Props = $props();

  const isDismissed = new PersistedState<boolean>('pyramid.signed-out-dismissed', false);
  const guestAction = new ApiAction(() => identity.continueAsGuest());
  let isPlayerDeleted = $state(false);

  /** False over a board that needs no player, where a tap meant for a card could press a button. */
  const canOpenUnprompted = $derived(layout.pageCount > 0 || /^\/g\/[^/]+$/.test(getCurrentPath()));
  const isOpen = $derived(
    identity.isSignedOut &&
      getCurrentPath() !== '/sign-in' &&
      (identity.isRequestBlocked || (canOpenUnprompted && !isDismissed.current)),
  );

  $effect(() => {
    if (identity.player && isDismissed.current) isDismissed.current = false;
  });

  $effect(() => {
    if (identity.isSignedOut)
      void identity.isLastPlayerDeleted().then((isDeleted) => (isPlayerDeleted = isDeleted));
    else isPlayerDeleted = false;
  });

  function dismissDialog() {
    identity.isRequestBlocked = false;
    isDismissed.current = true;
  }
</script>

{#if isOpen}
  <Dialog
    title={isPlayerDeleted ? m.session_playerDeletedTitle() : m.session_signedOutTitle()}
    onclose={dismissDialog}
  >
    <p>{isPlayerDeleted ? m.session_playerDeletedDetail() : m.session_signedOutDetail()}</p>
    <Button variant={isPlayerDeleted ? 'secondary' : 'primary'} href="/sign-in">
      {isPlayerDeleted ? m.session_signInAsOther() : m.session_signInAgain()}
    </Button>
    <Button
      variant={isPlayerDeleted ? 'primary' : 'secondary'}
      busy={guestAction.busy}
      onclick={guestAction.run}
    >
      {m.session_continueAsGuest()}
    </Button>
    {#if !isPlayerDeleted}<small class="muted">{m.session_newGuestDetail()}</small>{/if}
  </Dialog>
{/if}
