<script lang="ts">
  import type { Strip } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Explained from "../Explained.svelte";
  import type { Geometry } from "./geometry";
  import Hex from "./Hex.svelte";
  import { sceneryOf } from "./scenery";

  interface Props {
    strip: Strip;
    index: number;
    layout: Geometry;
    doomed: boolean;
    /** Whether it is drawn under the strips behind it. */
    beneath: boolean;
  }
  const { strip, index, layout, doomed, beneath }: Props = $props();

  const [x, y] = $derived(layout.origin(index));
  const edge = $derived(layout.lane(0));
  const scenery = $derived(sceneryOf(strip.hexes));
</script>

<div class={["strip", { upward: layout.upward, beneath }]} style:translate="{x}px {y}px">
  <svg width="1" height="1" aria-hidden="true">
    <polygon
      class={["ground", { odd: index % 2, doomed }]}
      points={layout.rim}
      data-spot="strip:{index}"
    />
    {#if doomed}<polygon points={layout.rim} fill="url(#p-hazard)" />{/if}
  </svg>
  {#each strip.hexes as hex (hex.lane)}<Hex {hex} scenery={scenery[hex.lane]} {layout} />{/each}
  {#if strip.spes_token}
    <div class="token" style:left="{edge[0]}px" style:top="{edge[1]}px">
      <Explained
        spot="spes-token"
        slight
        label={t("space-token")}
        about={{
          kind: "text",
          title: t("space-token"),
          note: t("space-token-note"),
        }}
      >
        <span class="tag row">
          <Icon id="spes" />{#if !layout.upward}{t("space-token")}{/if}
        </span>
      </Explained>
    </div>
  {/if}
</div>

<style>
  .strip {
    position: absolute;
    top: 0;
    left: 0;
  }
  .beneath {
    z-index: -1;
  }
  svg {
    position: absolute;
    overflow: visible;
    pointer-events: none;
  }
  .ground {
    fill: #06071ec4;
    stroke: #9fabffaa;
    stroke-width: 1.3;
    stroke-linejoin: round;
  }
  .odd {
    fill: #171c55c4;
  }
  .doomed {
    stroke: var(--ravager);
    stroke-width: 2;
  }
  .token {
    position: absolute;
    z-index: 4;
    translate: -50% -70px;
  }
  .tag {
    --s: 16px;
    padding: 1px 7px 1px 1px;
  }
  .upward .token {
    translate: -50px -42px;
  }
  .upward .tag {
    --s: 20px;
    padding: 1px;
    border-radius: 50%;
  }
</style>
