<!-- @component The player's name, and links to everything that is theirs. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Bell from '@lucide/svelte/icons/bell';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Handshake from '@lucide/svelte/icons/handshake';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import LogIn from '@lucide/svelte/icons/log-in';
  import Settings from '@lucide/svelte/icons/settings';
  import UsersRound from '@lucide/svelte/icons/users-round';
  import { m } from '@pyramid/messages';
  import Avatar from '../../domain/avatar/Avatar.svelte';
  import UnreadBadge from '../../domain/inbox/UnreadBadge.svelte';
  import { me } from '../../domain/session/me.svelte.ts';
  import NameForm from '../../domain/session/NameForm.svelte';
  import SettingsDialog from '../../domain/settings/SettingsDialog.svelte';
  import Button from '../../lib/ui/Button.svelte';
  import Dialog from '../../lib/ui/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let isSettingsOpen = $state(false);
</script>

{#snippet link(href: string, icon: LucideIcon, label: string)}
  <Button {href} {icon} onclick={onclose}>{label}</Button>
{/snippet}

{#if isSettingsOpen}
  <SettingsDialog {onclose} />
{:else}
  <Dialog title={m.common_you()} {onclose}>
    {#if me.player}<div class="avatar"><Avatar playerId={me.player.id} /></div>{/if}
    <NameForm onsaved={onclose} />
    <div class="links">
      {#if me.player}
        <Button href="/inbox" icon={Bell} onclick={onclose}>
          {m.inbox_title()}<span class="unread"><UnreadBadge /></span>
        </Button>
        {@render link(`/p/${me.player.id}`, ChartLine, m.session_profile())}
        {@render link('/account', KeyRound, m.session_account())}
      {:else}
        {@render link('/sign-in', LogIn, m.session_signIn())}
      {/if}
      {@render link('/friends', Handshake, m.friends_title())}
      {@render link('/stats', ChartColumn, m.navigation_statistics())}
      {@render link('/leagues', UsersRound, m.navigation_leagues())}
      <Button icon={Settings} onclick={() => (isSettingsOpen = true)}>{m.settings_title()}</Button>
    </div>
  </Dialog>
{/if}

<style>
  .avatar {
    --avatar-size: 4.5rem;
    align-self: center;
  }

  .unread {
    position: relative;
    width: 10px;
    height: 12px;
  }

  .links {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .links > :global(*) {
    flex: 1 0 40%;
  }

  .links :global(svg) {
    color: var(--accent);
  }
</style>
