<!-- Counters by name. Those with nothing more to say stand two to a line. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Glyph from "../../pieces/Glyph.svelte";
  import type { Counter } from "../../play/counters";

  const { counters }: { counters: Counter[] } = $props();
</script>

<ul>
  {#each counters as { name, n, picture, note } (name)}
    <li class={{ noted: note }}>
      <Glyph word={picture} /><span class="num">{n}</span>
      <p><b>{note ? t("closeup-counter", { name }) : name}</b> {note}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 8px;
  }
  li {
    --s: 22px;
    display: grid;
    grid-template-columns: 22px 20px 1fr;
    align-items: center;
    gap: 5px;
    font-size: 14px;
    line-height: 1.1;
    color: var(--soft);
  }
  .noted {
    grid-column: span 2;
  }
  b {
    color: var(--text);
  }
</style>
