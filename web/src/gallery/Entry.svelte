<!-- One component of the game: its number, and then its sides. In the editor, a tap opens it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../language/language.svelte";
  import { getEditable } from "./editable";

  const { id, label, children }: { id: string; label: string; children: Snippet } = $props();

  const editable = getEditable();
  const mark = $derived(editable?.markOf(id));
</script>

<li
  aria-label={label}
  class={{ entered: mark === "entered", unsaved: mark === "unsaved" }}
  data-face={id}
>
  <div class={["row", { editable }]}>
    <span class="caption clip">{label}</span>
    {#if editable && mark}
      <button
        aria-label={t("editor-edit", { face: label, mark })}
        aria-haspopup="dialog"
        onclick={() => editable.edit(id)}
      >
        <span class="tag">{t("editor-mark", { mark })}</span>
      </button>
    {/if}
  </div>
  {@render children()}
</li>

<style>
  li {
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 8px;
    padding: 10px;
    overflow: clip;
    border-radius: 10px;
    background: #07091fb8;
    box-shadow: inset 0 0 0 1px #7f8cff22;
    scroll-margin: 70px 0 90px;
  }
  .entered {
    --mark: var(--teal);
  }
  .unsaved {
    --mark: var(--gold);
  }
  .entered,
  .unsaved {
    box-shadow: inset 0 0 0 1.5px var(--mark);
  }
  .caption {
    line-height: 1.3;
  }
  .editable {
    padding-right: 5.5em;
  }
  button {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    align-items: start;
    justify-content: end;
    padding: 9px;
    border-radius: 10px;
    outline-offset: -3px;
  }
  @media (hover: hover) {
    button:hover {
      background: #7fb4ff14;
      box-shadow: inset 0 0 0 1.5px #7fb4ff;
    }
  }
  .tag {
    color: var(--muted);
  }
  :is(.entered, .unsaved) .tag {
    color: var(--ink);
    background: var(--mark);
    box-shadow: none;
  }
</style>
