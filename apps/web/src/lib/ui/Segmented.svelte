<script lang="ts" generics="Value">
  interface Props {
    label: string;
    /** Hides `label` visually. Screen readers still read it. */
    hideLabel?: boolean;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange?: (value: Value) => void;
  }

  let { label, hideLabel = false, options, value = $bindable(), onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={hideLabel ? 'visually-hidden' : 'eyebrow'}>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label class={{ checked: option.value === value }}>
        <input
          type="radio"
          {name}
          value={option.value}
          bind:group={value}
          onchange={() => onchange?.(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 var(--space-2);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: calc(var(--radius) + 3px);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 2.5rem;
    padding-inline: var(--space-3);
    border-radius: var(--radius);
    color: var(--text-muted);
    font-weight: 700;
    white-space: nowrap;
  }

  .checked {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: var(--shadow-raised);
  }

  @media (forced-colors: active) {
    div {
      border: 1px solid;
    }

    .checked {
      background: Highlight;
      color: HighlightText;
      forced-color-adjust: none;
    }
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
