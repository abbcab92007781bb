<script lang="ts">
  import { m } from '@pyramid/messages';
  import LinkOrigin from '../../lib/api/LinkOrigin.svelte';
  import QrCode from '../../lib/ui/QrCode.svelte';
  import ShareLink from '../../lib/ui/ShareLink.svelte';

  let { token }: { token: string } = $props();
</script>

<LinkOrigin>
  {#snippet children(origin: string)}
    {const url = $derived(`${origin}/l/${token}`)}
    <ShareLink {url} label={m.league_inviteLink()} />
    <div>
      <QrCode text={url} label={m.league_inviteQrLabel()} />
      <p class="muted">{m.league_inviteDetail()}</p>
    </div>
  {/snippet}
</LinkOrigin>

<style>
  div {
    display: grid;
    grid-template-columns: 7rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
  }
</style>
