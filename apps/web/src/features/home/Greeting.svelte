<script lang="ts">
  import { m } from '@pyramid/messages';
  import Avatar from '../../domain/avatar/Avatar.svelte';
  import InboxLink from '../../domain/inbox/InboxLink.svelte';
  import { me } from '../../domain/session/me.svelte.ts';
</script>

<header>
  {#if me.player}
    <a href="/p/{me.player.id}" aria-label={m.session_profile()}><Avatar playerId={me.player.id} /></a>
  {:else}
    <img src="/favicon.svg" alt="" />
  {/if}
  <h1>
    <span class={{ muted: me.player }}>{m.home_greeting()}</span>
    {#if me.player}<bdi translate="no">{me.player.name}</bdi>{/if}
  </h1>
  {#if me.player}<span class="inbox"><InboxLink /></span>{/if}
</header>

<style>
  header {
    --avatar-size: clamp(2.75rem, 7vh, 3.75rem);
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-top: clamp(var(--space-3), 3vh, 2rem);
  }

  a {
    border-radius: 50%;
  }

  img {
    width: var(--avatar-size);
    height: var(--avatar-size);
  }

  h1 {
    display: grid;
    font-size: clamp(1.25rem, 5.5vw, 1.75rem);
  }

  .inbox {
    margin-left: auto;
  }

  /* The header has the link. */
  @media (min-width: 40rem) {
    .inbox {
      display: none;
    }
  }

  .muted {
    font-size: var(--text-sm);
    font-weight: 600;
    letter-spacing: 0;
  }
</style>
