<!-- A named part of a sector, which is picked as a whole. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../language/language.svelte";
  import Label from "../../pieces/Label.svelte";
  import { getTable } from "../../play/table.svelte";
  import { sentences } from "../../play/text";
  import Icon from "../../ui/Icon.svelte";
  import Halves from "../Halves.svelte";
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
  >
    <Halves piece={name} across>
      {#snippet half({ move })}
        <b class="row">{move.startsWith("robot to") ? "+" : "−"}<Icon id="robot" size={15} /></b>
      {/snippet}
    </Halves>
  </Piece>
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
  /* It hangs below, as the room's tip opens above. */
  b {
    position: absolute;
    top: calc(100% - 3px);
    left: 50%;
    gap: 1px;
    translate: -50%;
    padding: 1px 5px;
    border-radius: 9px;
    font-size: 17px;
    line-height: 1;
    background: var(--ink);
    box-shadow: 0 0 0 1.5px var(--lit);
  }
  .phone {
    --s: 25px;
    --d: 26px;
    padding: 5px 4px 3px;
    border-radius: 6px;
    background: #07091f70;
  }
</style>
