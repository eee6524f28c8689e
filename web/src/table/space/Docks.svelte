<!-- The ships on a hex, and on the Black Angel's the ship that may be launched. -->
<script lang="ts">
  import type { Hex } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import Figure from "../../pieces/Figure.svelte";
  import { getTable } from "../../play/table.svelte";

  interface Props {
    hex: Hex;
    upward: boolean;
    /** Whether the ships stand aside, as they do when a badge takes their place. */
    aside: boolean;
    /** The ship that a click on the hex would choose. */
    choice: string | null;
  }
  const { hex, upward, aside, choice }: Props = $props();

  const table = getTable();
  const decision = $derived(table.view.decision);
  const seat = $derived(decision?.seat ?? 0);
  const flown = $derived(decision?.ship?.[0] === hex.strip && decision.ship[1] === hex.lane);
  const fresh = $derived(choice === "new-ship" || (flown && !hex.ships.includes(seat)));
</script>

<div class={["docks", { upward, aside, open: !hex.mission }]}>
  {#each hex.ships as owner (owner)}
    {const own = $derived(owner === seat)}
    <span
      class={["ship", { flown: own && flown, lit: own && choice }]}
      data-spot="ship:{hex.strip}:{hex.lane}:{owner}"
    >
      <Figure shape="ship" faction={table.faction(owner)} />
    </span>
  {/each}
  {#if fresh}
    <span class={["ship", { flown, lit: choice }]}>
      <Figure shape="ship" faction={table.faction(seat)} />{#if !aside}<b class="tag">
          {t("space-new-ship")}
        </b>{/if}
    </span>
  {:else if hex.mission}
    {#each { length: 2 - hex.ships.length }, n (n)}<span class="free"></span>{/each}
  {/if}
</div>

<style>
  .docks {
    --s: 21px;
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
  .ship {
    position: relative;
    display: block;
    padding: 2px 1px 2px 3px;
    border-radius: 50%;
    background: var(--ink);
  }
  .lit {
    box-shadow:
      0 0 0 2.5px var(--lit),
      0 0 12px 4px #bcd8ff;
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
