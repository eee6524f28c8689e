<!-- A named part of a sector, which is picked as a whole. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getTable } from "../../play/table.svelte";
  import Piece from "../Piece.svelte";

  interface Props {
    caption: string;
    name: string;
    title: string;
    /** What it holds now, in words. */
    contents: string;
    /** What it is for. */
    purpose: string;
    children: Snippet;
  }
  const { caption, name, title, contents, purpose, children }: Props = $props();

  const table = getTable();
</script>

<div class={{ phone: table.phone }}>
  <span class="caption">{caption}</span>
  {@render children()}
  <Piece
    {name}
    label="{title}. {contents}"
    about={{ kind: "text", title, note: `${contents} ${purpose}` }}
    cover
  />
</div>

<style>
  div {
    --radius: 6px;
    --s: 23px;
    --d: 22px;
    position: relative;
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 1px;
    padding: 0 3px 1px;
  }
  .caption {
    color: var(--soft);
  }
  .phone {
    --s: 25px;
    --d: 26px;
    padding: 5px 4px 3px;
    border-radius: 6px;
    background: #07091f70;
  }
</style>
