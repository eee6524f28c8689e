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
  import { Retries, setRetries } from "./retries.svelte";
  import Retrying from "./Retrying.svelte";

  const { route }: { route: ReviewRoute } = $props();
  const replay = setReplay(new Replay(untrack(() => route.tableId)));
  const retries = setRetries(new Retries(replay));
  let opened = $state(false);

  async function open() {
    await replay.open(route.move, route.seat);
    if (replay.state) await retries.resume();
    opened = true;
  }

  onMount(() => {
    open();
    return () => {
      retries.close();
      replay.close();
    };
  });
</script>

{#snippet panel()}<Panel />{/snippet}

{#if replay.failure}
  <Failure session={replay} />
{:else if retries.current}
  <Retrying />
{:else if opened}
  <Stage session={replay} aside={replay.showsAnalysis && !replay.covers ? panel : undefined}>
    {#snippet bar()}<Bar />{/snippet}
    <OverTable />
  </Stage>
{/if}
