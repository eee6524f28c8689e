<!-- A finished game on the real table, with its analysis beside it. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { ReviewRoute } from "../addresses";
  import Failure from "../online/Failure.svelte";
  import Stage from "../table/Stage.svelte";
  import Bar from "./Bar.svelte";
  import "./grades.css";
  import OverTable from "./OverTable.svelte";
  import Panel from "./Panel.svelte";
  import { Replay, setReplay } from "./replay.svelte";

  const { route }: { route: ReviewRoute } = $props();
  const replay = setReplay(new Replay(untrack(() => route.tableId)));

  onMount(() => {
    replay.open(route.move, route.seat);
    return () => replay.close();
  });
</script>

{#snippet panel()}<Panel />{/snippet}

{#if replay.failure}
  <Failure session={replay} />
{:else if replay.state}
  <Stage session={replay} aside={replay.showsAnalysis && !replay.covers ? panel : undefined}>
    {#snippet bar()}<Bar />{/snippet}
    <OverTable />
  </Stage>
{/if}
