<!-- A titled grid of keys. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Label from "../../pieces/Label.svelte";

  interface Props {
    title: string;
    columns: number;
    /** Puts the title beside the keys, to save height. */
    beside?: boolean;
    children: Snippet;
  }
  const { title, columns, beside = false, children }: Props = $props();
</script>

<div class={["keys", { beside }]} role="group" aria-label={title}>
  <span class="caption" aria-hidden="true"><Label text={title} /></span>
  <div style:--columns={columns}>{@render children()}</div>
</div>

<style>
  .keys {
    display: grid;
    grid-template-columns: 100%;
    gap: 5px;
  }
  .beside {
    grid-template-columns: var(--title-width) minmax(0, 1fr);
    align-items: center;
  }
  .keys > div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 4px;
  }
</style>
