<script lang="ts">
  import LogIn from '@lucide/svelte/icons/log-in';
  import type { Account } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import QueryView from '../../lib/api/QueryView.svelte';
  import { ApiQuery } from '../../lib/api/api-query.svelte.ts';
  import NameForm from '../../domain/session/NameForm.svelte';
  import { buildRequest } from '../../lib/api/request.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import { showToast } from '../../lib/ui/toast.svelte.ts';
  import AccountData from './AccountData.svelte';
  import Devices from './Devices.svelte';
  import RecoveryKey from './RecoveryKey.svelte';
  import Columns from '../../lib/ui/Columns.svelte';

  const REFETCH_INTERVAL_MS = 30_000;

  const query = new ApiQuery(() => buildRequest('GET /account'), { refetchIntervalMs: REFETCH_INTERVAL_MS });
</script>

<QueryView {query} loadingTitle={m.account_accountLoading()} errorTitle={m.account_accountLoadFailed()}>
  {#snippet children(account: Account)}
    <Columns>
      <Panel title={m.account_nameTitle()}>
        {#snippet aside()}
          {#if !account.hidden}<a href="/p/{account.player.id}">{m.account_profileLink()}</a>{/if}
        {/snippet}
        {#if account.hidden}
          <p>{m.account_hiddenNotice()}</p>
        {:else}
          <NameForm onsaved={() => showToast(m.account_nameSaved())} />
        {/if}
      </Panel>
      <Devices {account} onchange={query.refetch} />
      {#snippet aside()}
        <RecoveryKey {account} onchange={query.refetch} />
        <AccountData player={account.player} />
        <Button variant="quiet" icon={LogIn} href="/sign-in">{m.account_switchPlayer()}</Button>
      {/snippet}
    </Columns>
  {/snippet}
</QueryView>
