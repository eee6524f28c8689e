<!-- A checkbox whose whole line can be touched. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    checked: boolean;
    disabled?: boolean;
    children: Snippet;
  }
  let { checked = $bindable(), disabled = false, children }: Props = $props();
</script>

<label class={{ disabled }}>
  <input type="checkbox" {disabled} bind:checked />
  <span class="box">
    {#if checked}<Icon id="check" size={16} />{/if}
  </span>
  <span>{@render children()}</span>
</label>

<style>
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 40px;
    font-size: 15px;
    color: var(--soft);
    cursor: pointer;
  }
  .disabled {
    color: var(--muted);
    cursor: default;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 8px;
    appearance: none;
    cursor: inherit;
  }
  .box {
    flex: none;
    display: grid;
    place-content: center;
    width: 24px;
    height: 24px;
    margin: 0 3px;
    border: 1.5px solid #8b95d8;
    border-radius: 6px;
    color: var(--text);
    background: var(--well);
  }
  :checked + .box {
    border-color: #7fb4ff;
    background: var(--go);
  }
  :disabled + .box {
    opacity: 0.4;
  }
</style>
