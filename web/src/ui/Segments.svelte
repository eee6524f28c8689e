<!-- One of a few values, as a row of radio buttons. -->
<script lang="ts" generics="T">
  import type { Faction } from "../play/factions";
  import Icon from "./Icon.svelte";

  interface Props {
    legend: string;
    options: { value: T; name: string; faction?: Faction }[];
    value: T;
    /** Two to a row, for a narrow place. */
    paired?: boolean;
  }
  let { legend, options, value = $bindable(), paired = false }: Props = $props();
</script>

<fieldset class={{ paired }}>
  <legend class="caption">{legend}</legend>
  {#each options as option (option.value)}
    <label class={{ checked: option.value === value }}>
      <input type="radio" name={legend} value={option.value} bind:group={value} />
      {#if option.faction}<span class={option.faction}>
          <Icon id={option.faction} size={14} />
        </span>{/if}
      {option.name}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    gap: 4px;
    min-width: 0;
    padding: 0;
    border: 0;
  }
  .paired {
    display: grid;
    grid-template-columns: 1fr 1fr;
    margin: 4px 0;
  }
  legend {
    margin-bottom: 6px;
    padding: 0;
  }
  label {
    position: relative;
    flex: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 40px;
    /* Forced colours show it, in place of the shadow. */
    outline: 1px solid transparent;
    border-radius: 8px;
    font-weight: 700;
    color: var(--muted);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .checked {
    color: var(--text);
    background: #2457e677;
    box-shadow: inset 0 0 0 2px #7fb4ff;
  }
  span {
    color: var(--p);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    outline-offset: 0;
    appearance: none;
    cursor: pointer;
  }
</style>
