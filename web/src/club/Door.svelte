<!-- The one panel that someone sees who is not in a club. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import BrowserTab from "../ui/BrowserTab.svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<BrowserTab {title} calling={false} />

<div class="glass">
  <h1><bdi>{title}</bdi></h1>
  {@render children()}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 14px;
    width: min(480px * var(--reading), 100%);
    margin: 8vh auto 0;
    padding: 24px clamp(14px, 4vw, 28px);
    border-radius: 14px;
    font-size: 17px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  h1 {
    font: 700 28px/1.1 var(--display);
  }
</style>
