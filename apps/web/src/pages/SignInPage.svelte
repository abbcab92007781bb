<script lang="ts">
  import type { SignInCheck } from '@pyramid/core/protocol';
  import { m } from '@pyramid/messages';
  import { onMount } from 'svelte';
  import { ApiForm } from '../lib/api/api-form.svelte.ts';
  import { ApiAction } from '../lib/api/api-action.svelte.ts';
  import { me, toPlayerRef } from '../domain/session/me.svelte.ts';
  import PlayerName from '../domain/session/PlayerName.svelte';
  import { callApi } from '../lib/api/client.ts';
  import { navigateTo } from '../lib/router/router.svelte.ts';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import Button from '../lib/ui/Button.svelte';
  import { isolateBidi } from '../lib/i18n/format.ts';
  import Panel from '../lib/ui/Panel.svelte';
  import TextField from '../lib/ui/TextField.svelte';
  import { showToast } from '../lib/ui/toast.svelte.ts';
  import RichText from '../lib/i18n/RichText.svelte';

  let inputText = $state('');
  let pendingSignIn = $state.raw<SignInCheck>();

  // The field also accepts a whole sign-in URL.
  const secret = $derived(inputText.replace(/^.*\/sign-in#/, ''));

  function showError(reason: string) {
    pendingSignIn = undefined;
    form.setError(reason);
  }

  async function signIn() {
    const player = await callApi('POST /sign-in', {
      body: { secret, replace: Boolean(pendingSignIn?.replaces) },
    });
    me.setPlayer(player);
    showToast(m.account_signedIn({ name: isolateBidi(player.name) }));
    navigateTo('/account', { replace: true });
  }

  const checkSecret = () => callApi('POST /sign-in/check', { body: { secret } });

  const form = new ApiForm(async () => {
    const checkResult = await checkSecret();
    if (checkResult.replaces) pendingSignIn = checkResult;
    else await signIn();
  });

  /** A link is untrusted, so signing in with it always requires confirmation. */
  const checkLinkAction = new ApiAction(async () => (pendingSignIn = await checkSecret()), showError);
  const signInAction = new ApiAction(signIn, showError);

  function handleLinkSecret() {
    if (!location.hash) return;
    [inputText, pendingSignIn] = [location.hash.slice(1), undefined];
    form.clearError();
    void checkLinkAction.run();
  }

  onMount(handleLinkSecret);
</script>

<svelte:window onhashchange={handleLinkSecret} />

<OnlinePage title={m.account_signIn()}>
  <Panel>
    {#if pendingSignIn}
      {const { player, replaces } = $derived(pendingSignIn)}
      <h2 tabindex="-1" {@attach (heading: HTMLElement) => heading.focus()}>
        <RichText message={m.account_signInConfirmTitle}>
          {#snippet playerName()}<PlayerName player={toPlayerRef(player)} />{/snippet}
        </RichText>
      </h2>
      {#if replaces}
        <p class="warning" role="alert">
          <RichText message={m.account_signInReplaceWarning}>
            {#snippet replacedName()}<b><PlayerName player={toPlayerRef(replaces)} /></b>{/snippet}
          </RichText>
          {#if replaces.hasWayBack}
            {m.account_signInReplaceRecoverable()}
          {:else}
            <RichText message={m.account_signInReplaceUnrecoverable}>
              {#snippet accountLink(text: string)}<a href="/account">{text}</a>{/snippet}
            </RichText>
          {/if}
        </p>
      {:else}
        <p class="muted">{m.account_signInConfirmDetail()}</p>
      {/if}
      <Button variant="primary" busy={signInAction.busy} onclick={signInAction.run}>
        {replaces ? m.account_signInReplaceConfirm() : m.account_signIn()}
      </Button>
      <Button variant="quiet" onclick={() => (pendingSignIn = undefined)}>{m.common_cancel()}</Button>
    {:else}
      <p>{m.account_signInDetail()}</p>
      <form class="stack" onsubmit={form.submit}>
        <TextField
          label={m.account_signInSecret()}
          placeholder="BCD FGH JKL"
          bind:value={inputText}
          error={form.error}
          oninput={form.clearError}
          required
          autocapitalize="characters"
          autocomplete="off"
          spellcheck="false"
        />
        <Button type="submit" variant="primary" busy={form.busy || checkLinkAction.busy}>
          {m.account_signIn()}
        </Button>
      </form>
      <small class="muted">
        <RichText message={m.account_signInHelp} />
      </small>
    {/if}
  </Panel>
</OnlinePage>

<style>
  h2 {
    outline: none;
  }
  .warning {
    padding: var(--space-3);
    border-left: 3px solid var(--bad);
    background: var(--sunken);
  }
</style>
