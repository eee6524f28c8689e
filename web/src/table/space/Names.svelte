<!-- A Mission in space has no room for its name, so those that advice speaks of get a label. -->
<script lang="ts">
  import { getTable } from "../../play/table.svelte";
  import type { Geometry } from "./geometry";

  const { layout }: { layout: Geometry } = $props();

  const table = getTable();
  const named = $derived(
    table.view.space
      .flatMap(({ hexes }) => hexes)
      .filter(({ mission }) => mission && table.namedMissions.includes(mission.card.id)),
  );
</script>

{#each named as { strip, lane, mission } (mission!.card.id)}
  {const [x, y] = $derived(layout.centre([strip, lane]))}
  <b class="tag" style:left="{x}px" style:top="{y}px" aria-hidden="true" data-testid="mission-name">
    {table.say(mission!.card.name)}
  </b>
{/each}

<style>
  b {
    position: absolute;
    z-index: 4;
    font-size: 14px;
    translate: -50% -60px;
    pointer-events: none;
  }
</style>
