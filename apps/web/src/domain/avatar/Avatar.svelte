<!--
@component A player's generated picture. It is decorative, because the name is always shown with it.
`--avatar-size` sets its diameter.
-->
<script lang="ts">
  import { designAvatar } from './design.ts';

  let { playerId }: { playerId: string } = $props();

  const { figure, palette, backdrop, isMirrored } = $derived(designAvatar(playerId));
</script>

<svg viewBox="0 0 48 48" class={{ mirrored: isMirrored }} aria-hidden="true">
  <path d="M0 0h48v48H0z" fill={palette.background} />
  <path d={backdrop} fill={palette.backdrop} />
  <path d={figure.body} fill={palette.body} />
  <path d={figure.ornament} fill={palette.ornament} />
  <path d={figure.cutout} fill={palette.backdrop} />
</svg>

<style>
  svg {
    display: block;
    width: var(--avatar-size, 1.5em);
    height: var(--avatar-size, 1.5em);
    border-radius: 50%;
    overflow: hidden;
    forced-color-adjust: none;
  }

  .mirrored {
    scale: -1 1;
  }
</style>
