<script lang="ts">
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import { adviserOf } from "./adviser.svelte";
  import Bulb from "./Bulb.svelte";

  const table = getTable();
  const adviser = adviserOf(table);
</script>

<!-- It keeps its place between turns, so that the buttons beside it do not move. -->
{#if table.session.state?.hints && !table.state.is_over && !table.guidance}
  <button
    class="button quiet square"
    data-spot="hint"
    aria-label={t("hint-name")}
    aria-keyshortcuts="H"
    title={t("hint-tip", { key: "H" })}
    aria-pressed={adviser.isOn}
    aria-disabled={!adviser.available}
    onclick={() => adviser.toggle()}
  >
    <Bulb />
  </button>
{/if}

<style>
  [aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
  button[aria-pressed="true"] {
    --glow: currentColor;
    color: var(--ink);
    background: var(--pointer);
  }
</style>
