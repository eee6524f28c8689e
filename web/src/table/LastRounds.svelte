<!-- Hails the end as it is triggered. It soon goes, and takes no clicks meanwhile. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../language/language.svelte";
  import { turnsLeft } from "../play/ending";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";

  const SHOWN_MS = 5000;

  const table = getTable();
  const ending = $derived(table.view.voyage.ending);
  let hailed = $state(untrack(() => !!ending));

  $effect(() => {
    if (!ending) return void (hailed = false);
    const timer = setTimeout(() => (hailed = true), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if ending && !hailed && !table.state.is_over}
  <div
    class="row painted"
    style:top="{table.promptHeight + 56}px"
    data-testid="last-rounds"
    aria-hidden="true"
  >
    <Icon id={ending === "spes" ? "spes" : "ravager"} size={56} />
    <p><b>{t("ending-cause", { ending })}</b>{t("ending-left", { left: turnsLeft(table) })}</p>
  </div>
{/if}

<style>
  div {
    position: absolute;
    left: 50%;
    z-index: 15;
    gap: 14px;
    width: max-content;
    max-width: 94%;
    padding: 12px 22px 12px 14px;
    border-radius: 16px;
    font-size: 16px;
    background: radial-gradient(120% 120% at 0 50%, #1d3590, #0b0f36 70%);
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 40px #ffb52e88,
      0 20px 60px #000;
    translate: -50%;
    pointer-events: none;
    animation: appear 0.4s;
  }
  b {
    display: block;
    font: 700 22px/1.2 var(--display);
    color: var(--gold);
  }
</style>
