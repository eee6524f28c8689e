<!-- The strips, with their markers and the path of the flight under the pointer. -->
<script lang="ts">
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";
  import FlightPath from "./FlightPath.svelte";
  import { geometry } from "./geometry";
  import Strip from "./Strip.svelte";

  const table = getTable();
  const { space, voyage } = $derived(table.view);
  const strips = $derived(space.length);
  const layout = $derived(geometry(strips, table.phone));
  const ahead = $derived(layout.centre([strips, 2]));
  const sailing = $derived(voyage.ending === null);

  let room = $state({ width: 0, height: 0 });
  // A phone scrolls before its hexes get too small to touch.
  const scale = $derived(
    Math.min(
      room.width / layout.width,
      Math.max(table.phone ? 0.72 : 0, room.height / layout.height),
    ) || 1,
  );
</script>

<section
  aria-label="Space"
  data-spot="space"
  style:min-height={table.phone ? `${layout.height * 0.72}px` : null}
  bind:offsetWidth={room.width}
  bind:offsetHeight={room.height}
>
  <div
    class={["chart", { upward: layout.upward }]}
    style:width="{layout.width}px"
    style:height="{layout.height}px"
    style:scale
    data-keep-clear={table.view.decision?.ship ? "" : null}
  >
    <!-- A strip keeps its key as it drifts back, so that it slides there. -->
    {#each space as strip, index (index + voyage.advances)}
      <Strip {strip} {index} {layout} doomed={sailing && index === 0} />
    {/each}
    <FlightPath {layout} />
    {#if sailing}
      <div class="eject">
        <Piece label="The rear strip is ejected next" about={{ kind: "strip", strip: space[0] }}>
          <b class="row"><Icon id="neutralization" /><span>Ejected next</span></b>
        </Piece>
      </div>
      <div class="ahead" style:left="{ahead[0]}px" style:top="{ahead[1]}px">
        <span class="chevrons">
          <Icon id="chevron" /><Icon id="chevron" /><Icon id="chevron" />
        </span>
        <span class="tag">To Spes</span>
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    position: relative;
    flex: 1;
  }
  .chart {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
  }
  .eject {
    --s: 18px;
    position: absolute;
    top: 12px;
    left: 6px;
    width: 76px;
    padding: 5px 8px;
    border-radius: 6px;
    font-size: 12px;
    color: #ffe1e4;
    background: var(--ravager-deep);
    box-shadow: inset 0 0 0 1px var(--ravager);
  }
  .eject::after {
    content: "";
    position: absolute;
    top: 26px;
    left: 100%;
    width: 17px;
    border-top: 2px solid var(--ravager);
  }
  .upward .eject {
    top: auto;
    bottom: 2px;
    width: auto;
    font-size: 15px;
  }
  .upward .eject::after {
    display: none;
  }
  .ahead {
    position: absolute;
    display: grid;
    justify-items: center;
    gap: 6px;
    translate: -58% -50%;
  }
  .chevrons {
    display: flex;
  }
  .chevrons > :global(*) {
    margin: 0 -3px;
  }
  .chevrons > :global(:nth-child(1)) {
    opacity: 0.35;
  }
  .chevrons > :global(:nth-child(2)) {
    opacity: 0.65;
  }
  .upward .ahead {
    gap: 14px;
    translate: -50% -30%;
  }
  .upward .chevrons {
    rotate: -90deg;
  }
  .upward .tag {
    font-size: 14px;
  }
</style>
