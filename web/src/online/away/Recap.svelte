<!-- Greets someone who comes back with what they missed. It covers the log’s end, and no control. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import { getTable } from "../../play/table.svelte";
  import { turnsOf } from "../../play/turns";
  import { turnBefore } from "../../table/prompt/turnBefore";
  import Icon from "../../ui/Icon.svelte";
  import { getMissedMoves, hasMissedMoves } from "./missedMoves.svelte";
  import Missed from "./Missed.svelte";

  const table = getTable();
  const missedMoves = hasMissedMoves() ? getMissedMoves() : null;
  const entries = $derived(missedMoves?.entries ?? []);
  /** Whether the prompt already shows all that was missed. */
  const told = $derived(
    entries.length > 0 &&
      !!turnBefore(table) &&
      turnsOf(table.session.log, entries[0].index).length === 1,
  );
</script>

{#if missedMoves && !told && entries.some(({ lines }) => lines.length)}
  <section class={{ phone: table.phone }} aria-label={t("recap-title")}>
    <header class="row">
      <h2 class="caption">{t("recap-title")}</h2>
      <button onclick={() => (table.sheet = { kind: "recap" })}>
        <Icon id="expand" size={12} />{t("recap-enlarge")}
      </button>
      <button onclick={() => missedMoves.dismiss()}>
        <Icon id="check" size={14} />{t("recap-dismiss")}
      </button>
    </header>
    <Missed />
  </section>
{/if}

<style>
  section {
    position: absolute;
    inset: auto 0 0;
    z-index: 1;
    display: flex;
    flex-direction: column;
    max-height: 100%;
    border-radius: 10px;
    background: #12153c;
    box-shadow: inset 0 0 0 1.5px var(--gold);
  }
  /* It fades the line of the log that its top edge cuts. */
  section:not(.phone) {
    box-shadow:
      inset 0 0 0 1.5px var(--gold),
      0 -10px 8px 2px #080a22;
  }
  header {
    flex: none;
    height: 26px;
    padding-left: 10px;
  }
  h2 {
    flex: 1;
    color: var(--gold);
  }
  button {
    display: flex;
    align-items: center;
    gap: 5px;
    height: 100%;
    padding: 0 10px;
    font-weight: 700;
    outline-offset: -3px;
  }
  button:hover {
    color: var(--gold);
  }
  .phone {
    position: static;
    flex: none;
    max-height: 140px;
  }
  .phone header {
    height: 40px;
  }
</style>
