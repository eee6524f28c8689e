<!-- A named part of a sector, which is picked as a whole. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../language/language.svelte";
  import Label from "../../pieces/Label.svelte";
  import { getTable } from "../../play/table.svelte";
  import { sentences } from "../../play/text";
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
  <span class="caption"><Label text={caption} /></span>
  {@render children()}
  <Piece
    {name}
    label={t("sector-room-label", { title, contents })}
    about={{ kind: "text", title, note: sentences(contents, purpose) }}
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
    grid-template: auto 1fr / 100%;
    min-width: 0;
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
