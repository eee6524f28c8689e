<!--
  A panel at the table's side. Unlike a dialog, it leaves the game playable: the table makes room
  for it, or on a phone keeps its prompt and tabs in sight. It opens with the focus on its element
  marked `data-autofocus`, if it has one.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getTable } from "../play/table.svelte";
  import { borrowFocus } from "./focus";
  import Heading from "./Heading.svelte";
  import { closeOnBack } from "./history";

  const { title, children }: { title: string; children: Snippet } = $props();

  const table = getTable();
  const { layout, zoom } = $derived(table.stage);
  const onclose = () => (table.drawer = null);

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    onclose();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (Escape, from the controls inside) -->
<aside
  class="framed {layout}"
  style:--prompt="{table.promptHeight}px"
  aria-label={title}
  tabindex="-1"
  inert={!!table.sheet}
  {onkeydown}
  {@attach borrowFocus}
  {@attach closeOnBack(onclose)}
>
  <div class="enlarged" style:--by={zoom}>
    <Heading {title} {onclose} />
    {@render children()}
  </div>
</aside>

<style>
  aside {
    position: absolute;
    inset: 0 0 0 auto;
    z-index: 20;
    width: var(--side);
    outline: 0;
    background: radial-gradient(120% 40% at 50% 0, #182a78, #0b0f36 70%);
    box-shadow: -1px 0 0 #45aaffaa;
    animation: appear 0.15s;
  }
  .upright {
    inset: var(--prompt) 0 var(--tab-bar);
    width: auto;
    box-shadow: 0 -1px 0 #45aaffaa;
  }
  .sideways {
    left: var(--column);
    width: auto;
  }
  div {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 7px 10px 10px;
  }
</style>
