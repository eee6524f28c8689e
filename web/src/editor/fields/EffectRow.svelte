<!-- One of a face's effects, icon by icon. A tap on it sends the keys' next taps there. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Glyph from "../../pieces/Glyph.svelte";
  import Label from "../../pieces/Label.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Cursor, Side } from "../choices";
  import { type Choice, isSame, type Palette } from "../forms";
  import { partName } from "./names";

  interface Props {
    title: string;
    choices: Choice[];
    palette: Palette;
    faint: boolean;
    /** Null unless this is the row that the keys change. */
    cursor: Cursor | null;
    /** With no cursor, it was the row itself that was tapped. */
    onpoint: (cursor?: Cursor) => void;
  }
  const { title, choices, palette, faint, cursor, onpoint }: Props = $props();
</script>

{#snippet parts(choice: number, side: Side)}
  {#each choices[choice][side] as part, index (index)}
    {const here = $derived({ choice, part: { side, index } })}
    <button
      type="button"
      class="part"
      aria-label={t("editor-part", { side, part: partName(part, palette) })}
      aria-pressed={isSame(cursor, here)}
      onclick={() => onpoint(here)}
    >
      <span class="painted-ground"><Glyph word={part} /></span>
    </button>
  {/each}
{/snippet}

<div class={["effect", { active: cursor, faint }]} role="group" aria-label={title}>
  <button type="button" class="title caption" aria-pressed={!!cursor} onclick={() => onpoint()}>
    <Label text={title} />
  </button>
  <div class="choices">
    {#each choices as { cost, gain }, choice (choice)}
      {#if choice}<b>{t("face-or")}</b>{/if}
      <span class={["choice", { current: choices.length > 1 && cursor?.choice === choice }]}>
        {@render parts(choice, "cost")}
        {#if cost.length}<Icon id="arrow" thin />{/if}
        {@render parts(choice, "gain")}
        {#if !gain.length}
          {const here = $derived({ choice, part: null })}
          <button type="button" class="part nothing" onclick={() => onpoint(here)}>
            {t("nothing")}
          </button>
        {/if}
      </span>
    {/each}
  </div>
</div>

<style>
  .effect {
    --s: 28px;
    position: relative;
    display: grid;
    grid-template-columns: calc(var(--title-width) + 34px) minmax(0, 1fr);
    min-height: 48px;
    border-radius: 10px;
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .active {
    background: #14205c;
    box-shadow: inset 0 0 0 2px #7fb4ff;
  }
  .title {
    padding: 0 2px 0 10px;
    border-radius: inherit;
    outline-offset: -3px;
  }
  /* The rest of the row chooses it too. */
  .title::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  .active .title {
    color: var(--text);
  }
  .choices,
  .choice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 2px;
  }
  .choices {
    padding: 4px;
  }
  .choice {
    border-radius: 8px;
  }
  .current {
    background: #ffffff17;
  }
  b {
    padding: 0 4px;
  }
  .part {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 40px;
    min-height: 40px;
    padding: 0 4px;
    border-radius: 8px;
    outline-offset: -2px;
  }
  .part[aria-pressed="true"] {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .nothing {
    color: var(--muted);
  }
  .faint :global(.glyph) {
    opacity: 0.45;
  }
</style>
