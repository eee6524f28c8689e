<!-- The ships on a hex, and on the Black Angel's the ship that may be launched. -->
<script lang="ts">
  import type { Hex } from "../../api/types";
  import Figure from "../../pieces/Figure.svelte";
  import { getTable } from "../../play/table.svelte";
  import Piece from "../Piece.svelte";

  /** Ships stand `aside` when a badge takes their place. */
  const { hex, upward, aside }: { hex: Hex; upward: boolean; aside: boolean } = $props();

  const table = getTable();
  const { picker } = table;
  const decision = $derived(table.view.decision);
  const seat = $derived(decision?.seat ?? 0);
  const flown = $derived(decision?.ship?.[0] === hex.strip && decision.ship[1] === hex.lane);
  const launchable = $derived(hex.angel && picker.begins("new-ship"));
  const launching = $derived(flown && !hex.ships.includes(seat));
  /** With nothing else to click on the hex, a ship takes the clicks around it too. */
  const roomy = $derived(!launchable && !picker.lit.includes(`hex:${hex.strip}:${hex.lane}`));
</script>

<div class={["docks", { upward, aside, roomy, open: !hex.mission }]}>
  {#each hex.ships as owner (owner)}
    <Piece
      name={owner === seat ? `ship:${hex.strip}:${hex.lane}` : null}
      spot="ship:{hex.strip}:{hex.lane}:{owner}"
      label="{table.whose(owner)} ship at strip {hex.strip}, lane {hex.lane}"
    >
      <span class={["ship", { flown: flown && owner === seat }]}>
        <Figure shape="ship" faction={table.faction(owner)} />
      </span>
    </Piece>
  {/each}
  {#if launchable || launching}
    <Piece name="new-ship" copy={1} label="Launch a new ship">
      <span class={["ship", { flown: launching }]}>
        <Figure shape="ship" faction={table.faction(seat)} />{#if !aside}<b class="tag">New</b>{/if}
      </span>
    </Piece>
  {:else if hex.mission}
    {#each { length: 2 - hex.ships.length }, n (n)}<span class="free"></span>{/each}
  {/if}
</div>

<style>
  .docks {
    --s: 21px;
    --radius: 50%;
    position: absolute;
    top: calc(50% + 31px);
    left: 50%;
    z-index: 3;
    display: flex;
    align-items: center;
    gap: 3px;
    translate: -50% -50%;
  }
  .open {
    --s: 26px;
  }
  .upward {
    top: calc(50% + 28px);
  }
  .aside {
    --s: 20px;
    top: calc(50% - 4px);
    gap: 40px;
    left: calc(50% - 47px);
    translate: 0 -50%;
  }
  .docks > :global(.usable) {
    pointer-events: auto;
  }
  .roomy > :global(.usable::before) {
    content: "";
    position: absolute;
    inset: -40px -22px -6px;
  }
  .ship {
    position: relative;
    display: block;
    padding: 2px 1px 2px 3px;
    border-radius: 50%;
    background: var(--ink);
  }
  .flown {
    box-shadow:
      0 0 0 2.5px var(--gold),
      0 0 12px 4px #ffb52e;
  }
  .tag {
    position: absolute;
    top: 92%;
    z-index: 1;
    left: 50%;
    padding-inline: 5px;
    translate: -50%;
  }
  .free {
    width: 19px;
    height: 19px;
    margin: 0 2px;
    border: 1.5px dashed var(--ink);
    border-radius: 50%;
    background: #0a0c2230;
  }
</style>
