<!-- Every pack, as a row of cards. One of them is shown below. -->
<script lang="ts">
  import { t, text } from "../language/language.svelte";
  import { distinction } from "../packs/namesakes";
  import { SHIPPED, SHIPPED_NAMES } from "../packs/shipped";
  import type { Library } from "./library.svelte";

  const { library, onchoose }: { library: Library; onchoose: (id: string) => void } = $props();

  const packs = $derived([
    ...SHIPPED_NAMES.map((id) => ({ id, name: text(SHIPPED[id].name), note: t("editor-shipped") })),
    ...library.stored.map((pack, _, all) => ({
      ...pack,
      note: distinction(pack, all) ?? t("editor-entered", { n: pack.entered, faces: pack.faces }),
    })),
  ]);
</script>

<nav aria-label={t("editor-packs")}>
  {#each packs as { id, name, note } (id)}
    <button class="glass" aria-current={id === library.id} onclick={() => onchoose(id)}>
      <b class="clip"><bdi>{name}</bdi></b>
      <span>{note}</span>
    </button>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(170px * var(--reading), 100%), 1fr));
    gap: 6px;
  }
  button {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 2px;
    padding: 9px 12px;
    text-align: start;
  }
  button[aria-current="true"] {
    background: #1c3aa0;
    box-shadow: inset 0 0 0 2px #7fb4ff;
  }
  b {
    font-size: 17px;
    line-height: 1.2;
  }
  span {
    font-size: 14px;
    color: var(--soft);
  }
</style>
