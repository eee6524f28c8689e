<!-- The strips, with their markers and the path of the flight under the pointer. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Label from "../../pieces/Label.svelte";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Explained from "../Explained.svelte";
  import FlightPath from "./FlightPath.svelte";
  import { geometry } from "./geometry";
  import Names from "./Names.svelte";
  import Shade from "./Shade.svelte";
  import Strip from "./Strip.svelte";

  /** A pane this wide lays the voyage from left to right, as the desktop does. */
  const SIDEWAYS_FROM = 480;
  /** A phone scrolls before its hexes get too small to read. */
  const SMALLEST = 0.7;
  /** Room above the top lane for the Spes token. */
  const HEADROOM = 12;

  const table = getTable();
  let room = $state({ width: 0, height: 0 });
  const { space, voyage } = $derived(table.view);
  const strips = table.view.space.length;
  const layout = $derived(
    geometry(
      strips,
      table.phone && !(table.stage.layout === "sideways" && room.width >= SIDEWAYS_FROM),
    ),
  );
  const ahead = $derived(layout.centre([strips, 2]));
  const sailing = $derived(voyage.ending === null);
  const inSight = $derived(
    space.some(({ hexes }) => hexes.some(({ terrain }) => terrain === "spes")),
  );
  /** The strip over whose front the Black Angel's nose reaches, as it stands on a Mission. */
  const overhung = $derived(
    layout.upward
      ? space.findIndex(({ hexes }) => hexes.some((hex) => hex.angel && hex.mission))
      : -1,
  );

  const tall = $derived(layout.height + (layout.upward ? 0 : HEADROOM));
  const widest = $derived(room.width / layout.width);
  const scale = $derived(Math.min(widest, room.height / tall) || 1);
</script>

<section
  aria-label={t("space-label")}
  data-spot="space"
  style:min-height={table.phone ? `${tall * Math.min(widest, SMALLEST)}px` : null}
  bind:offsetWidth={room.width}
  bind:offsetHeight={room.height}
>
  <div
    class={["chart", { upward: layout.upward }]}
    style:width="{layout.width}px"
    style:height="{layout.height}px"
    style:margin-top="{((tall - layout.height) * scale) / 2}px"
    style:scale
    data-keep-clear={table.view.decision?.ship ? "" : null}
  >
    <!-- A strip keeps its key as it drifts back, so that it slides there. -->
    {#each space as strip, index (index + voyage.advances)}
      <Strip
        {strip}
        {index}
        {layout}
        doomed={sailing && index === 0}
        beneath={overhung >= 0 && index > overhung}
      />
    {/each}
    <Shade {layout} />
    <FlightPath {layout} />
    <Names {layout} />
    {#if sailing}
      <div class="eject" style:--target="{40 / Math.min(1, scale)}px">
        <Explained label={t("space-ejected-next-label")} about={{ kind: "strip", strip: space[0] }}>
          <b class="row">
            <Icon id="neutralization" /><Label>
              <span class="words">{t("space-ejected-next")}</span>
            </Label>
          </b>
        </Explained>
      </div>
    {/if}
    {#if sailing && !inSight}
      <div class="ahead" style:left="{ahead[0]}px" style:top="{ahead[1]}px">
        <span class="chevrons">
          <Icon id="chevron" /><Icon id="chevron" /><Icon id="chevron" />
        </span>
        <span class="tag"><Label text={t("space-to-spes")} /></span>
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
  }
  .eject b {
    position: relative;
    padding: 5px 8px;
    border-radius: 6px;
    color: #ffe1e4;
    background: var(--ravager-deep);
    box-shadow: inset 0 0 0 1px var(--ravager);
  }
  .words {
    display: block;
    width: min-content;
    white-space: normal;
  }
  .upward .words {
    width: auto;
    max-width: 80px;
  }
  .tag {
    max-width: 72px;
  }
  .eject b::after {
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
  .upward .eject b::after {
    display: none;
  }
  .ahead {
    position: absolute;
    display: grid;
    justify-items: center;
    gap: 6px;
    translate: -58% -50%;
    pointer-events: none;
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
    max-width: 110px;
    font-size: 14px;
  }
</style>
