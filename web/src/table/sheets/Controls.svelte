<!-- How the table is worked, by pointer, finger and keys. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";

  const HINT_KEY = "H";

  const ways = $derived([
    [t("controls-click"), t("controls-click-does")],
    [t("controls-drag"), t("controls-drag-does")],
    [t("controls-hover"), t("controls-hover-does")],
    ["← →", t("controls-across-does")],
    ["↑ ↓", t("controls-up-down-does")],
    [t("controls-enter"), t("controls-enter-does")],
    [t("controls-look"), t("controls-look-does")],
    [t("controls-escape"), t("controls-escape-does")],
    [HINT_KEY, t("controls-hint-does")],
    [t("controls-undo"), t("controls-undo-does")],
    [t("controls-redo"), t("prompt-redo-does")],
    [t("controls-restart"), t("prompt-restart-does")],
  ]);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<dl tabindex="0">
  {#each ways as [way, effect], n (n)}
    <dt translate={way === HINT_KEY ? "no" : null}>{way}</dt>
    <dd>{effect}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(38%) 1fr;
    gap: 12px 16px;
    width: 560px;
    max-width: 100%;
    padding: 4px 6px 10px;
    overflow: hidden auto;
    font-size: 16px;
  }
  dt {
    font-weight: 700;
    color: var(--gold);
  }
  dd {
    color: var(--soft);
  }
</style>
