<!-- A panel at the table's side. Unlike a dialog, it leaves the game playable. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getTable } from "../play/table.svelte";
  import Icon from "./Icon.svelte";

  const { title, children }: { title: string; children: Snippet } = $props();

  const table = getTable();
</script>

<aside
  class={["glass", { phone: table.phone }]}
  style:top="{table.promptHeight}px"
  aria-label={title}
>
  <header>
    <h2>{title}</h2>
    <button class="button quiet square" aria-label="Close" onclick={() => (table.drawer = null)}>
      <Icon id="close" />
    </button>
  </header>
  {@render children()}
</aside>

<style>
  aside {
    position: absolute;
    right: 0;
    bottom: 0;
    z-index: 20;
    display: flex;
    flex-direction: column;
    gap: 8px;
    width: 420px;
    padding: 10px 12px;
    background: #0d1238;
  }
  .phone {
    width: 100%;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
