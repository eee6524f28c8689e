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
    width: 22px;
    height: 22px;
    margin: 0 4px;
    accent-color: var(--go);
  }
</style>
