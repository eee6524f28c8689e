<!-- Some cards of the sheet, under a title and a count. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Colour } from "../api/types";
  import Icon from "../ui/Icon.svelte";

  interface Props {
    title: string;
    count: string;
    colour?: Colour;
    children: Snippet;
  }
  const { title, count, colour, children }: Props = $props();
</script>

<div class={["group", colour]} role="group" aria-label={title}>
  <div class="top">
    {#if colour}<span class="mark"><Icon id={colour} size={14} /></span>{/if}
    <h3>{title}</h3>
    <span class="count">{count}</span>
  </div>
  {@render children()}
</div>

<style>
  .group {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 8px;
    padding: 8px;
    border: 1px solid #7f8cff33;
    border-radius: 10px;
    background: #07091fb8;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 8px;
  }
  .mark {
    color: var(--c);
  }
  h3 {
    font-size: 16px;
  }
  .count {
    margin-left: auto;
    color: var(--soft);
  }
</style>
