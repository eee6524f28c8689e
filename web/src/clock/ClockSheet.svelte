<!-- The clock in words, with what can be done about it. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import { getTable } from "../play/table.svelte";
  import Modal from "../ui/Modal.svelte";
  import { duration, rounded } from "./durations";
  import Nudge from "./Nudge.svelte";
  import Pause from "./Pause.svelte";
  import type { TableClock } from "./tableClock.svelte";

  const { clock, onclose }: { clock: TableClock; onclose: () => void } = $props();

  const table = getTable();
  const standing = $derived.by(() => {
    const { left, face, known } = clock;
    if (!known) return msg("clock-unknown");
    if (left === null || typeof face?.seat !== "number") return msg("clock-idle");
    return msg("clock-left", { ...table.who(face.seat), time: duration(rounded(left)) });
  });
</script>

<Modal title={t("clock-title")} width={440} {onclose}>
  <section>
    <p role="timer"><Rich message={standing} /></p>
    <p class="remark">{t("clock-limit", { time: duration(clock.limit) })} {t("clock-rule")}</p>
    {#if clock.face}<Pause face={clock.face} seconds={clock.pauseLeft} />{/if}
    <Nudge />
  </section>
</Modal>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    font-size: 16px;
    overflow-wrap: anywhere;
  }
  [role="timer"] {
    font-size: 20px;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
</style>
