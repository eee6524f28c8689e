<!-- The guided game's teacher. It stands in the table's layout, so that it covers nothing. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { adviserOf } from "../coach/adviser.svelte";
  import { getTable } from "../play/table.svelte";
  import EndingCard from "./EndingCard.svelte";
  import { lessonOf } from "./lesson.svelte";
  import Paused from "./Paused.svelte";
  import StepCard from "./StepCard.svelte";

  const table = getTable();
  const { session } = table;
  const lesson = $derived(lessonOf(session));
  const adviser = adviserOf(table);
  /**
   * The guide's words on the ending, if they are due. They give way to a hint, which needs the
   * room.
   */
  const ending = $derived(
    !table.state.is_over && !adviser.isOn && lesson?.endingFor(table.view.voyage.ending),
  );
  const position = $derived(`${session.state!.version}:${session.connected}`);

  $effect(() => {
    if (lesson && position) untrack(() => lesson.refresh());
  });
</script>

{#if lesson?.mode === "leading"}<StepCard {lesson} />
{:else if ending}<EndingCard {ending} onclose={() => lesson?.setMode("hidden")} />
{:else if lesson && (lesson.mode === "paused" || lesson.failed)}<Paused {lesson} />{/if}
