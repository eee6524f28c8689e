<!-- Everything public on one screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Guide from "../guide/Guide.svelte";
  import Frigate from "./frigate/Frigate.svelte";
  import Technology from "./frigate/Technology.svelte";
  import Log from "./log/Log.svelte";
  import Board from "./players/Board.svelte";
  import Hand from "./players/Hand.svelte";
  import Opponents from "./players/Opponents.svelte";
  import TurnButtons from "./prompt/TurnButtons.svelte";
  import Space from "./space/Space.svelte";
  import Voyage from "./space/Voyage.svelte";
  import { getTable } from "../play/table.svelte";

  /** A table that is only looked at has no lesson. */
  const { playing, card }: { playing: boolean; card?: Snippet } = $props();

  const table = getTable();

  // Only here is all in sight, with a tip under the mouse to say what a click would skip.
  $effect.pre(() => {
    table.picker.skips = table.shortcuts;
    return () => (table.picker.skips = false);
  });
</script>

<main class="painted-ground">
  <div class="commons"><Voyage /><Space /><Frigate /><Technology /></div>
  <div class="players">
    <Opponents />
    {#if playing}<Guide />{/if}
    {@render card?.()}
    <Log />
    <Board player={table.near} live />
    <div class="hand">
      <Hand />
      {#if playing && table.state.seat !== null && !table.state.is_over}<TurnButtons />{/if}
    </div>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-area: main;
    grid-template: 100% / 852px minmax(550px, 800px);
    justify-content: center;
    gap: 16px;
    min-height: 0;
    padding: 7px 10px 7px 12px;
  }
  div {
    display: flex;
    flex-direction: column;
    gap: 5px;
    min-width: 0;
  }
  .hand {
    flex: none;
    flex-direction: row;
    gap: 8px;
  }
  .hand > :global(:first-child) {
    flex: 1;
    min-width: 0;
  }
</style>
