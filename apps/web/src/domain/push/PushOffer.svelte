<!--
@component Offers push at a moment when it is useful. It renders nothing once push is on, is declined or cannot work.
It requires a player.
-->
<script lang="ts">
  import BellRing from '@lucide/svelte/icons/bell-ring';
  import { PUSH_CATEGORIES } from '@pyramid/core/limits';
  import { m } from '@pyramid/messages';
  import { PersistedState } from '../../lib/storage/persisted-state.svelte.ts';
  import Button from '../../lib/ui/Button.svelte';
  import { PushController } from './push-controller.svelte.ts';

  interface Props {
    /** A sentence that says what a push would tell the player. */
    reason: string;
    /** If set, accepting also turns on the daily reminder at this local hour. */
    reminderHour?: number | null;
  }

  let { reason, reminderHour = null }: Props = $props();

  const isDeclined = new PersistedState<boolean>('pyramid.push-declined', false);
  const push = new PushController();
  const needsInstallation = $derived(push.obstacle === 'notInstalled');
</script>

{#if !isDeclined.current && push.choices === null && (!push.obstacle || needsInstallation)}
  <aside aria-label={m.push_title()}>
    <p>
      <BellRing /><span>
        {reason}
        {#if needsInstallation}{m.push_obstacle({ obstacle: 'notInstalled' })}{/if}
      </span>
    </p>
    <div class="row">
      <Button variant="quiet" onclick={() => (isDeclined.current = true)}>{m.push_notNow()}</Button>
      {#if !needsInstallation}
        <Button onclick={() => push.saveAction.run({ categories: [...PUSH_CATEGORIES], reminderHour })}>
          {m.push_notifyMe()}
        </Button>
      {/if}
    </div>
  </aside>
{/if}

<style>
  aside {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--accent-tint);
  }

  p {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    text-align: start;
  }

  .row {
    justify-content: flex-end;
  }
</style>
