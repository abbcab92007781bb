<script lang="ts">
  import { m } from '@pyramid/messages';
  import { ApiForm } from '../../lib/api/api-form.svelte.ts';
  import { me } from '../../domain/session/me.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import TextField from '../../lib/ui/TextField.svelte';

  interface Props {
    name?: string;
    submitLabel: string;
    onsave: (name?: string) => Promise<unknown>;
  }

  let { name: currentName = '', submitLabel, onsave }: Props = $props();

  let inputText = $state<string>();

  const form = new ApiForm(() => onsave(me.generatedNamesOnly ? undefined : (inputText ?? currentName)));
</script>

<form class="stack" onsubmit={form.submit}>
  {#if me.generatedNamesOnly}
    <p class="muted" role="status">{form.error ?? m.league_nameGenerated()}</p>
  {:else}
    <TextField
      label={m.league_name()}
      bind:value={() => inputText ?? currentName, (text: string) => (inputText = text)}
      error={form.error}
      oninput={form.clearError}
      dir="auto"
      autocomplete="off"
      required
    />
  {/if}
  <Button type="submit" variant="primary" busy={form.busy}>{submitLabel}</Button>
</form>
