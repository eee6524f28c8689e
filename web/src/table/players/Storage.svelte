<script lang="ts">
  import type { Player } from "../../api/types";
  import Count from "../../pieces/Count.svelte";
  import { plural } from "../../play/text";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";

  const { player, live }: { player: Player; live: boolean } = $props();

  const bins = $derived([
    {
      title: "Resources",
      icon: "resource",
      spot: "resources",
      n: player.resources,
      name: null,
      note: "One buys another’s die, or locks one of your own in Sequence B.",
    },
    {
      title: "Debris",
      icon: "debris",
      spot: "debris",
      n: player.debris,
      name: "storage",
      note: "One turns your own die to its opposite face: 0 and 2, 1 and 3.",
    },
    {
      title: "Ships",
      icon: "ship",
      spot: "ships",
      n: player.ships,
      name: "new-ship",
      note: "To launch one takes a robot from the break room.",
    },
    {
      title: "Break room",
      icon: "robot",
      spot: "break-room",
      n: player.break_room,
      name: "break-room",
      note: "These robots can fly a new ship, own a Mission or move to a workstation.",
    },
    {
      title: "Ejected",
      icon: "ejected-tile",
      spot: "ejected-tiles",
      n: player.ejected_tiles.length,
      name: "ejected-tiles",
      tiles: player.ejected_tiles,
      note: "Tiles pushed off the grid. They no longer fire, but standard ones can be sold.",
    },
  ]);
</script>

<div class="head row">
  <h3 class="caption">Storage</h3>
  <span data-spot={live ? `robot-supply:${player.seat}` : null}>
    {plural(player.robot_supply, "robot")} in supply
  </span>
</div>
<div class="bins" data-spot={live ? `storage:${player.seat}` : null}>
  {#each bins as { title, icon, spot, n, name, tiles, note } (title)}
    <Piece
      name={live ? name : null}
      spot={live ? `${spot}:${player.seat}` : null}
      label="{title}: {n}"
      about={tiles ? { kind: "tiles", title, tiles, note } : { kind: "text", title, note }}
    >
      <span class="bin">
        <Count {n} label={title}><Icon id={icon} /></Count><small>{title}</small>
      </span>
    </Piece>
  {/each}
</div>

<style>
  .head {
    justify-content: space-between;
    font-size: 12px;
    line-height: 1;
    color: var(--muted);
  }
  .bins {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 4px;
    margin-bottom: 4px;
  }
  .bin {
    --s: 23px;
    --num: 19px;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 3px;
    height: 54px;
    border-radius: 8px;
    background: #05061899;
    box-shadow:
      inset 0 2px 4px #0009,
      0 1px 0 #fff2;
  }
  small {
    font-size: 11px;
    color: var(--muted);
    white-space: nowrap;
  }
</style>
