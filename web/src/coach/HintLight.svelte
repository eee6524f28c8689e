<!-- Points at the hinted move, a piece at a time, and reads it out. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Words from "../pieces/Words.svelte";
  import { getTable } from "../play/table.svelte";
  import { letterOf } from "../ui/letters";
  import { adviserOf } from "./adviser.svelte";
  import { Pointer } from "./pointer.svelte";

  const table = getTable();
  const adviser = adviserOf(table);
  const { hint, offer } = $derived(adviser);

  new Pointer(table, () => offer);
  $effect(() => {
    table.advice = hint && offer ? [...hint.plan.flat(), ...hint.why] : [];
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
    Hint: <Words words={offer.label} spelled />. The plan:
    {#each hint.plan as words, n (n)}<Words {words} spelled />.&#32;{/each}
    <Words words={hint.why} spelled />
  {/if}
</div>
