<!-- @component Which pushes this device receives, or why it cannot receive any. It requires a player. -->
<script lang="ts">
  import { PUSH_CATEGORIES, type PushCategory } from '@pyramid/core/limits';
  import { m } from '@pyramid/messages';
  import { formatLocalTime } from '../../lib/i18n/dates.ts';
  import Panel from '../../lib/ui/Panel.svelte';
  import Switch from '../../lib/ui/Switch.svelte';
  import { PushController } from './push-controller.svelte.ts';
  import type { PushChoices } from './subscription.ts';

  const DEFAULT_REMINDER_HOUR = 18;
  const HOUR_LABELS = Array.from({ length: 24 }, (_, hour) =>
    formatLocalTime(new Date(2001, 0, 1, hour).getTime()),
  );

  const push = new PushController();
  const { saveAction } = push;

  const updateChoices = (changes: Partial<PushChoices>): void =>
    void saveAction.run({ categories: [], reminderHour: null, ...push.choices, ...changes });

  const setCategory = (category: PushCategory, isEnabled: boolean): void =>
    updateChoices({
      categories: PUSH_CATEGORIES.filter((other) =>
        other === category ? isEnabled : push.choices?.categories.includes(other),
      ),
    });
</script>

<Panel title={m.push_title()}>
  {#if push.obstacle}
    <p class="muted">{m.push_obstacle({ obstacle: push.obstacle })}</p>
  {:else if push.choices !== undefined}
    <fieldset disabled={saveAction.busy}>
      <Switch
        label={m.push_enabled()}
        hint={m.push_enabledHint()}
        bind:checked={
          () => Boolean(push.choices),
          (isEnabled) =>
            isEnabled ? updateChoices({ categories: [...PUSH_CATEGORIES] }) : void saveAction.run(null)
        }
      />
      {#if push.choices}
        {const { categories, reminderHour } = $derived(push.choices)}
        <hr />
        {#each PUSH_CATEGORIES as category (category)}
          <Switch
            label={m.push_category({ category })}
            bind:checked={
              () => categories.includes(category), (isEnabled) => setCategory(category, isEnabled)
            }
          />
        {/each}
        <Switch
          label={m.push_reminder()}
          hint={m.push_reminderHint()}
          bind:checked={
            () => reminderHour !== null,
            (isEnabled) => updateChoices({ reminderHour: isEnabled ? DEFAULT_REMINDER_HOUR : null })
          }
        />
        {#if reminderHour !== null}
          <label class="row">
            <b>{m.push_reminderTime()}</b>
            <select bind:value={() => reminderHour, (hour) => updateChoices({ reminderHour: hour })}>
              {#each HOUR_LABELS as label, hour (hour)}<option value={hour}>{label}</option>{/each}
            </select>
          </label>
        {/if}
      {/if}
    </fieldset>
  {/if}
</Panel>

<style>
  fieldset {
    display: grid;
    gap: var(--space-1);
    min-width: 0;
    padding: 0;
    border: 0;
  }

  hr {
    width: 100%;
    border: 0;
    border-top: 1px solid var(--line);
  }

  label {
    justify-content: space-between;
  }

  select {
    min-height: var(--tap-size);
    padding-inline: var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--page);
    color: inherit;
    font: inherit;
  }
</style>
