<!-- Points at the hinted move, a piece at a time, and reads it out. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Words from "../pieces/Words.svelte";
  import { getTable } from "../play/table.svelte";
  import { adviserOf } from "./adviser.svelte";

  const table = getTable();
  const adviser = adviserOf(table);
  const { hint, offer } = $derived(adviser);

  const next = $derived.by(() => {
    if (!offer || offer.button) return [];
    const { picks } = table.picker;
    const onCourse = picks.every(({ piece }, n) => offer.picks[n] === piece);
    return offer.picks.slice(onCourse ? picks.length : 0).slice(0, 1);
  });

  $effect(() => {
    if (table.state) untrack(() => adviser.keepUp());
  });
  $effect(() => {
    if (!offer) return;
    table.pointed = next;
    table.pointedMove = offer.move;
    return () => {
      table.pointed = [];
      table.pointedMove = null;
    };
  });

  function onkeydown({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent) {
    const typing = (target as Element).closest("input, select, textarea");
    if (key === "h" && !(typing || altKey || ctrlKey || metaKey || table.sheet)) adviser.toggle();
  }
</script>

<svelte:window {onkeydown} />

<div class="unseen" role="status">
  {#if hint && offer}
    Hint: <Words words={offer.label} spelled />. The plan:
    {#each hint.plan as words, n (n)}<Words {words} spelled />.&#32;{/each}
  {/if}
</div>
