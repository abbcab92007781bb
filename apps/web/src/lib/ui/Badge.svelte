<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'neutral' | 'accent' | 'gold' | 'good' | 'bad';
    icon?: LucideIcon;
    children: Snippet;
  }

  let { tone = 'neutral', icon: Icon, children }: Props = $props();

  const COLORS = {
    neutral: 'var(--text-muted)',
    accent: 'var(--accent)',
    gold: 'var(--gold-text)',
    good: 'var(--good)',
    bad: 'var(--bad)',
  };
</script>

<span style:color={COLORS[tone]}>
  {#if Icon}<Icon size={14} />{/if}
  {@render children()}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0.125rem var(--space-2);
    border-radius: 1rem;
    background: color-mix(in srgb, currentColor 12%, var(--surface));
    font-size: var(--text-xs);
    font-weight: 700;
    white-space: nowrap;
  }
</style>
