<!-- @component Tabs at the bottom of a phone, and a header on a wider screen. -->
<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { m } from '@pyramid/messages';
  import Avatar from '../../domain/avatar/Avatar.svelte';
  import InboxLink from '../../domain/inbox/InboxLink.svelte';
  import UnreadBadge from '../../domain/inbox/UnreadBadge.svelte';
  import { me } from '../../domain/session/me.svelte.ts';
  import { getCurrentPath } from '../../lib/router/router.svelte.ts';
  import Logo from '../../lib/ui/Logo.svelte';
  import PlayerMenu from './PlayerMenu.svelte';
  import { SECTIONS } from './sections.ts';

  let isMenuOpen = $state(false);
</script>

<nav aria-label={m.navigation_label()}>
  <div class="items">
    <span class="logo"><Logo /></span>
    {#each SECTIONS as { href, label, icon: Icon, pathPattern } (href)}
      <a {href} data-preload aria-current={pathPattern.test(getCurrentPath()) ? 'page' : undefined}>
        <span class="icon"><Icon size={22} /></span>
        {label}
      </a>
    {/each}
    <span class="inbox">
      {#if me.player}<InboxLink />{/if}
    </span>
    <button
      title={m.session_changeName()}
      data-label={m.common_you()}
      aria-haspopup="dialog"
      onclick={() => (isMenuOpen = true)}
    >
      <span class="icon">
        {#if me.player}<Avatar playerId={me.player.id} /><span class="unread">
            <UnreadBadge />
          </span>{:else}<UserRound size={22} />{/if}
      </span>
      <bdi translate={me.player ? 'no' : undefined}>
        {me.player === null ? m.session_guest() : me.player?.name}
      </bdi>
    </button>
  </div>
</nav>

{#if isMenuOpen}<PlayerMenu onclose={() => (isMenuOpen = false)} />{/if}

<style>
  nav {
    position: fixed;
    z-index: 5;
    inset: auto 0 0;
    height: var(--navigation-bottom);
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .items {
    display: flex;
    height: 100%;
  }

  a,
  button {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 0;
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-weight: 700;
    text-decoration: none;
    outline-offset: -3px;
  }

  .icon {
    --avatar-size: 26px;
    position: relative;
    display: grid;
    place-items: center;
    height: 28px;
  }

  .unread {
    display: contents;
  }

  [aria-current] {
    color: var(--accent);
  }

  /* A border instead of a background, so that it is also visible with forced colours. */
  [aria-current]::before {
    content: '';
    position: absolute;
    inset: -1px 22% auto;
    border-top: 3px solid var(--gold);
    border-radius: 0 0 3px 3px;
  }

  @media not all and (min-width: 40rem) {
    .logo,
    .inbox {
      display: none;
    }

    /* A tab is too narrow for a name, so the name is left to screen readers. */
    bdi {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }

    button::after {
      content: attr(data-label);
    }
  }

  @media (min-width: 40rem) {
    nav {
      position: absolute;
      inset: 0 0 auto;
      height: var(--navigation-top);
      padding: 0;
      border: 0;
      background: var(--header);
    }

    .items {
      align-items: stretch;
      max-width: var(--page-width);
      margin-inline: auto;
      padding-inline: max(var(--page-margin), env(safe-area-inset-left))
        max(var(--page-margin), env(safe-area-inset-right));
    }

    .logo {
      --text: var(--ivory);
      --accent: var(--gold);
      display: flex;
      margin-right: clamp(var(--space-1), 3vw - 1rem, var(--space-6));
    }

    a,
    button {
      flex: none;
      flex-direction: row;
      gap: var(--space-2);
      padding-inline: clamp(var(--space-2), 1.5vw, var(--space-4));
      color: #d5dcf5;
      font-size: 1rem;
      outline-color: var(--gold);
    }

    .inbox {
      align-self: center;
      margin-left: auto;
      color: var(--ivory);
    }

    .unread {
      display: none;
    }

    a:hover,
    button:hover,
    [aria-current] {
      color: var(--ivory);
    }

    [aria-current]::before {
      inset: auto var(--space-2) 0;
      border-radius: 3px 3px 0 0;
    }

    button {
      flex: 0 1 auto;
      padding-right: 0;
    }

    .icon {
      --avatar-size: 32px;
      height: auto;
    }
  }

  @media (min-width: 40rem) and (max-width: 56rem) {
    a .icon {
      display: none;
    }
  }

  @media (min-width: 40rem) and (min-height: 32rem) {
    nav {
      position: fixed;
    }
  }
</style>
