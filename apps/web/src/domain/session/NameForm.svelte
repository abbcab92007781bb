<script lang="ts">
  import { MAX_NAME_LENGTH } from '@pyramid/core/limits';
  import { m } from '@pyramid/messages';
  import RichText from '../../lib/i18n/RichText.svelte';
  import { ApiForm } from '../../lib/api/api-form.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import TextField from '../../lib/ui/TextField.svelte';
  import { me } from './me.svelte.ts';

  let { onsaved, autofocus = false }: { onsaved: () => void; autofocus?: boolean } = $props();

  let name = $state(me.player?.name ?? '');

  const form = new ApiForm(async () => {
    await me.saveName(name);
    name = me.player?.name ?? name;
    onsaved();
  });
</script>

{#if me.generatedNamesOnly}
  <p>
    {#if me.player}
      <RichText message={m.session_currentName} inputs={{ name: me.player.name }}>
        {#snippet player(text: string)}<b><bdi translate="no">{text}</bdi></b>{/snippet}
      </RichText>
    {/if}
    {m.session_generatedNamesOnly()}
  </p>
{:else}
  <form onsubmit={form.submit}>
    <TextField
      label={m.session_nameLabel()}
      bind:value={name}
      error={form.error}
      oninput={form.clearError}
      autocomplete="nickname"
      dir="auto"
      {autofocus}
    />
    <Button type="submit" variant="primary" busy={form.busy}>{m.session_saveName()}</Button>
    <small class="muted">
      {m.session_nameHint({ count: MAX_NAME_LENGTH })}
      {m.session_nameVisibilityHint()}
      {#if me.player?.tag}{m.session_nameTagHint({ tag: me.player.tag })}{/if}
    </small>
  </form>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-2);
  }
  /* Aligns the button with the input, below the label. */
  form > :global(button) {
    margin-top: calc(var(--text-xs) * 1.4 + var(--space-2));
  }
  small {
    grid-column: 1 / -1;
  }
</style>
