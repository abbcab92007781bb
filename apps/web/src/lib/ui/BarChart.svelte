<script lang="ts" module>
  export interface Bar {
    readonly value: number;
    /** The text under the bar. */
    readonly label?: string;
    /** The tooltip and the text for screen readers. */
    readonly description: string;
    /** Each variant differs by pattern or label as well as by colour. */
    readonly variant?: 'striped' | 'outlined' | 'highlighted';
  }
</script>

<script lang="ts">
  import { m } from '@pyramid/messages';

  let { title, bars }: { title: string; bars: readonly Bar[] } = $props();

  const maxValue = $derived(Math.max(1, ...bars.map((bar) => bar.value)));
</script>

<figure>
  <figcaption class="eyebrow">{title}</figcaption>
  <ol>
    {#each bars as { value, label, description, variant }, index (index)}
      <li title={description}>
        <span class="visually-hidden">{description}</span>
        <span class="track" aria-hidden="true">
          <span class={['bar', variant]} style:height="{(100 * value) / maxValue}%">
            {#if variant === 'highlighted'}<b>{m.common_you()}</b>{/if}
          </span>
        </span>
        {#if label}<small class="muted" aria-hidden="true">{label}</small>{/if}
      </li>
    {/each}
  </ol>
</figure>

<style>
  figure {
    margin: 0;
  }
  ol {
    display: flex;
    gap: 2px;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    flex: 0 1 3.5rem;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    min-width: 0;
    text-align: center;
  }
  .track {
    display: flex;
    align-items: end;
    height: 4.5rem;
    padding-top: 1.1rem;
    border-bottom: 1px solid var(--line-strong);
  }
  .bar {
    position: relative;
    flex: 1;
    forced-color-adjust: none;
    border-radius: 3px 3px 0 0;
    background: var(--stone-shaded);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
  .striped {
    background: repeating-linear-gradient(135deg, var(--stone-shaded) 0 3px, transparent 0 6px);
  }
  .outlined {
    min-height: 0.5rem;
    background: none;
  }
  .highlighted {
    background: var(--accent);
    box-shadow: none;
  }
  b {
    position: absolute;
    inset: auto -1rem 100%;
    color: var(--accent);
  }
  b,
  small {
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  small {
    justify-self: center;
    font-size: 0.6875rem;
  }
</style>
