<!-- Points at the hinted move, a piece at a time, and reads it out. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t, text } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import { letterOf } from "../ui/letters";
  import { adviserOf } from "./adviser.svelte";
  import { paragraph } from "./paragraph";
  import { Pointer } from "./pointer.svelte";

  const table = getTable();
  const adviser = adviserOf(table);
  const { hint, offer } = $derived(adviser);

  new Pointer(table, () => offer);
  $effect(() => {
    table.namedMissions = hint && offer ? [...hint.plan.missions, ...hint.why.missions] : [];
  });
  $effect(() => {
    if (table.state) untrack(() => adviser.keepUp());
  });

  function onkeydown(event: KeyboardEvent) {
    const { target, repeat, altKey, ctrlKey, metaKey } = event;
    const typing = (target as Element).closest("input, select, textarea");
    if (typing || repeat || altKey || ctrlKey || metaKey || table.sheet) return;
    if (letterOf(event) !== "h") return;
    table.inspector.hide();
    adviser.toggle();
  }
</script>

<svelte:window {onkeydown} />

<div class="unseen" role="status">
  {#if hint && offer}
    {t("hint-announced")}
    {text(
      paragraph([...(hint.idea ? [hint.idea] : []), ...hint.plan.sentences, ...hint.why.sentences]),
      table,
    )}
  {/if}
</div>
