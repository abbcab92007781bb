<script lang="ts">
  interface Props {
    label: string;
    value: string | number;
    /** Uses the large type size of a result panel. */
    large?: boolean;
    urgent?: boolean;
  }

  let { label, value, large = false, urgent = false }: Props = $props();
</script>

<dl class={{ large, urgent }}>
  <dt class="muted">{label}</dt>
  <dd translate="no">{value}</dd>
</dl>

<style>
  dl {
    display: flex;
    flex-direction: column-reverse;
    min-width: var(--stat-width, 2.25rem);
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
  }

  dt {
    font-size: var(--text-xs);
  }

  dd {
    font-size: var(--text-lg);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }

  .large dd {
    font-size: var(--text-xl);
  }

  .urgent dd {
    color: var(--bad);
  }
</style>
