<!-- @component The heading of a win: a winged sun above `children`, and `medals`. -->
<script lang="ts">
  import { m } from '@pyramid/messages';
  import type { Snippet } from 'svelte';
  import type { Medal } from './medal.ts';

  let { medals, children }: { medals: readonly Medal[]; children: Snippet } = $props();

  /** More do not fit in one row on a phone. */
  const MAX_MEDAL_COUNT = 3;
</script>

<div class="celebration">
  <svg class="emblem" viewBox="-80 -17 160 36" aria-hidden="true">
    {#each [1, -1] as direction (direction)}
      <g transform="scale({direction} 1)">
        <g class="wing">
          <path d="M14-9Q44-15 78-13Q72-6 62-5H15z" />
          <path class="inlay" d="M15-3H64Q58 3 49 3H15z" />
          <path d="M14 5H49Q41 11 31 11H11z" />
        </g>
      </g>
    {/each}
    <circle r="13" />
    <circle class="core" r="9.5" />
  </svg>
  {@render children()}
  {#if medals.length > 0}
    <ul aria-label={m.common_medals()}>
      {#each medals.slice(0, MAX_MEDAL_COUNT) as { icon: Icon, value = '', title, detail, isEarned = true }, index (Icon ?? index)}
        <li style:--index={index}>
          <span class={['medal', { unearned: !isEarned, value, long: value.length > 4 }]}>
            {#if Icon}<Icon size="55%" strokeWidth={2.4} />{:else}{value}{/if}
          </span>
          <span><b>{title}</b> <small>{detail}</small></span>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .celebration {
    --heading-color: #f6cf6e;
    --text-muted: #d5dcf5;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    gap: var(--space-2);
    overflow: hidden;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 0, #3a5fcb, var(--lapis-deep) 85%);
    color: var(--ivory);
    isolation: isolate;
  }
  /* The sun's rays. */
  .celebration::before {
    content: '';
    position: absolute;
    z-index: -1;
    top: 1.6rem;
    left: 50%;
    width: 50rem;
    height: 50rem;
    margin: -25rem;
    background: repeating-conic-gradient(#ffffff12 0 7.5deg, transparent 0 15deg);
    animation: turn 2.5s var(--ease);
  }
  .emblem {
    width: 8rem;
    overflow: visible;
    fill: var(--gold);
  }
  .inlay {
    fill: #5fc4c0;
  }
  .core {
    fill: #d9532c;
  }
  .wing {
    animation: spread 900ms var(--ease);
  }
  ul {
    display: flex;
    justify-content: center;
    gap: var(--space-2);
    width: 100%;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex: 0 1 9rem;
    flex-direction: column;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    line-height: 1.15;
    animation: appear 500ms var(--ease) calc(300ms + var(--index) * 220ms) backwards;
  }
  li:only-child {
    flex: 0 1 auto;
    flex-direction: row;
    gap: var(--space-2);
    text-align: start;
  }
  .medal {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--medal-size, 2.25rem);
    height: var(--medal-size, 2.25rem);
    border-radius: 50%;
    background: linear-gradient(150deg, #ffe9a8, var(--gold) 45%, var(--gold-deep));
    color: var(--lapis-deep);
    box-shadow:
      0 0 0 2px var(--lapis-deep),
      0 0 0 3px var(--gold);
  }
  .value {
    --medal-size: 3rem;
    font-weight: 800;
  }
  .long {
    font-size: var(--text-xs);
  }
  .unearned {
    background: var(--lapis-deep);
    color: var(--ivory);
    box-shadow: 0 0 0 1px var(--text-muted);
  }
  b {
    display: block;
    font-size: var(--text-sm);
    font-weight: 800;
  }
  small {
    color: var(--text-muted);
    font-size: var(--text-xs);
  }

  @keyframes turn {
    from {
      rotate: -25deg;
    }
  }
  @keyframes spread {
    from {
      scale: 0.2 0.6;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
      scale: 1.6;
    }
  }

  @media (max-width: 26rem) {
    .celebration {
      margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-4)) 0;
      padding-inline: var(--space-2);
    }
    ul {
      gap: var(--space-1);
    }
  }
  @media (min-width: 60rem) and (min-height: 32.01rem) {
    .celebration {
      --medal-size: 3.25rem;
      gap: var(--space-3);
      padding-block: var(--space-5);
    }
    .emblem {
      width: 12rem;
    }
  }
  @media (max-height: 32rem) {
    .emblem,
    small {
      display: none;
    }
    .celebration {
      --medal-size: 1.5rem;
      padding-block: var(--space-2);
    }
    li {
      flex: 0 1 auto;
      flex-direction: row;
      gap: var(--space-2);
      text-align: start;
    }
  }
</style>
