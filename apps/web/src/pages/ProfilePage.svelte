<script lang="ts">
  import { m } from '@pyramid/messages';
  import { me } from '../domain/session/me.svelte.ts';
  import { getRouteParam } from '../lib/router/router.svelte.ts';
  import OnlinePage from '../domain/session/OnlinePage.svelte';
  import Profile from '../features/profile/Profile.svelte';

  const id = $derived(getRouteParam('id'));
  /** Part of the key, so that the viewer's own profile is remounted after a rename. */
  const ownName = $derived(me.player?.id === id ? me.player.name : '');
</script>

<OnlinePage title={m.profile_title()} wide>
  {#key id + ownName}{#if id}<Profile {id} />{/if}{/key}
</OnlinePage>
