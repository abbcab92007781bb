<script lang="ts">
  import { m } from '@pyramid/messages';
</script>

<a href="/" aria-label={m.ui_homeLink({ siteName: m.common_siteName() })}>
  <img src="/favicon.svg" alt="" width="32" height="32" />
  <span>Pyramid <b>Race</b></span>
</a>

<style>
  a {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--tap-size);
    color: var(--text);
    font-size: var(--text-lg);
    font-weight: 800;
    letter-spacing: -0.02em;
    text-decoration: none;
  }

  b {
    color: var(--accent);
    font-weight: inherit;
  }
</style>
