<!-- @component The home page of a visitor who has not played. `children` are links to further solo modes. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Play from '@lucide/svelte/icons/play';
  import Sunrise from '@lucide/svelte/icons/sunrise';
  import Swords from '@lucide/svelte/icons/swords';
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import Logo from '../../lib/ui/Logo.svelte';
  import Hero from './Hero.svelte';
  import SoloTiles from './SoloTiles.svelte';
  import Tile from './Tile.svelte';
  import TileGroup from './TileGroup.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="logo"><Logo /></div>

<div class="first-game">
  <Hero>
    <Tile isPrimary href="/play/pyramid" title={m.home_firstGameTitle()} detail={m.home_firstGameDetail()}>
      <Play size="100%" fill="currentColor" />
    </Tile>
    <a href="/sign-in">{m.home_signIn()}</a>
  </Hero>
</div>

<div class="more">
  <TileGroup title={m.home_togetherHeading()}>
    <div class="race">
      <Tile href="/race" title={m.home_raceTitle()} detail={m.home_raceDetail()}><Swords size="100%" /></Tile>
    </div>
    <Tile href="/daily" title={m.home_dailyTitle()} detail={m.home_dailyDetail()}>
      <Sunrise size="100%" />
    </Tile>
    <Tile href="/watch" title={m.home_watchTitle()} detail={m.home_watchDetail()}><Eye size="100%" /></Tile>
  </TileGroup>
  <div class="stack">
    <SoloTiles />
    {@render children()}
  </div>
</div>

<style>
  .logo {
    margin-top: var(--space-2);
  }

  .first-game {
    margin-block: auto;
  }

  a {
    justify-self: center;
    padding: var(--space-1);
    color: var(--text-muted);
    font-size: var(--text-sm);
    text-underline-offset: 0.25em;
  }

  .more {
    display: grid;
    gap: var(--space-4) 2rem;
  }

  .race {
    display: grid;
  }

  @media not all and (min-width: 40rem) {
    .race {
      grid-column: 1 / -1;
    }
  }

  /* The header has the logo. */
  @media (min-width: 40rem) {
    .logo {
      display: none;
    }

    .first-game {
      padding-block: var(--space-4);
    }
  }

  @media (min-width: 64rem) {
    .more {
      grid-template-columns: 5fr 3fr;
    }
  }
</style>
