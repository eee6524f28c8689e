<!-- A checkbox whose whole line can be touched. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    checked: boolean;
    disabled?: boolean;
    children: Snippet;
  }
  let { checked = $bindable(), disabled = false, children }: Props = $props();
</script>

<label class={{ disabled }}>
  <input type="checkbox" {disabled} bind:checked /><span>{@render children()}</span>
</label>

<style>
  label {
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
    flex: none;
    display: grid;
    place-content: center;
    width: 24px;
    height: 24px;
    margin: 0 3px;
    border: 1.5px solid #8b95d8;
    border-radius: 6px;
    appearance: none;
    cursor: inherit;
    background: var(--well);
  }
  input:checked {
    border-color: #7fb4ff;
    background: var(--go);
  }
  input:checked::before {
    content: "";
    width: 5px;
    height: 11px;
    margin-top: -3px;
    border: solid var(--text);
    border-width: 0 3px 3px 0;
    rotate: 45deg;
  }
  input:disabled {
    opacity: 0.4;
  }
</style>
