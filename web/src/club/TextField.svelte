<!-- A line of text under its caption. It must be filled in, unless it has a `placeholder`. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
  }
  let { label, value = $bindable(), ...rest }: Props = $props();

  const needed = $derived(rest.placeholder ? {} : { required: true, pattern: ".*\\S.*" });
</script>

<label>
  <span class="caption">{label}</span>
  <input class="field" autocomplete="off" {...needed} {...rest} bind:value />
</label>

<style>
  label {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  span {
    white-space: normal;
  }
</style>
