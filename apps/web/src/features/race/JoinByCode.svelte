<script lang="ts">
  import { m } from '@pyramid/messages';
  import { ApiForm } from '../../lib/api/api-form.svelte.ts';
  import { callApi } from '../../lib/api/client.ts';
  import { navigateTo } from '../../lib/router/router.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import Panel from '../../lib/ui/Panel.svelte';
  import TextField from '../../lib/ui/TextField.svelte';

  let code = $state('');

  const findForm = new ApiForm(async () => {
    // The field also accepts a full invite link.
    const linkedPath = /\/[gr]\/\w+/.exec(code)?.[0];
    navigateTo(linkedPath ?? `/r/${(await callApi('GET /invites', { query: { code } })).roomId}`);
  });
</script>

<Panel>
  <form onsubmit={findForm.submit}>
    <TextField
      label={m.race_codeLabel()}
      placeholder={m.race_codePlaceholder()}
      bind:value={code}
      error={findForm.error}
      oninput={findForm.clearError}
      required
      maxlength={200}
      autocapitalize="characters"
      autocomplete="off"
      spellcheck="false"
    />
    <Button type="submit" busy={findForm.busy}>{m.race_findRace()}</Button>
  </form>
</Panel>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-2);
  }
  /* Aligns the button with the input, below the label. */
  form > :global(.button) {
    margin-top: calc(var(--text-xs) * 1.4 + var(--space-2));
  }
</style>
