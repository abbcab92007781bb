<script lang="ts">
  import { m } from '@pyramid/messages';
  import ConnectionGuard from '../domain/session/ConnectionGuard.svelte';
  import { me } from '../domain/session/me.svelte.ts';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import Button from '../lib/ui/Button.svelte';
  import Notice from '../lib/ui/Notice.svelte';
  import Account from '../features/account/Account.svelte';
</script>

<OnlinePage title={m.account_title()} wide>
  {#if me.player}
    {#key me.player.id}<Account />{/key}
  {:else if me.player === null}
    <Notice kind="empty" title={m.account_signedOutTitle()}>
      {m.account_signedOutDetail()}
      {#snippet actions()}
        <Button variant="primary" href="/daily">{m.account_playDaily()}</Button>
        <Button href="/sign-in">{m.account_signIn()}</Button>
      {/snippet}
    </Notice>
  {:else}
    <ConnectionGuard errorTitle={m.account_accountLoadFailed()}>
      <Notice kind="loading" title={m.account_accountLoading()} />
    </ConnectionGuard>
  {/if}
</OnlinePage>
