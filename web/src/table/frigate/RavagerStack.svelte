<!-- The Ravagers on an action: how many, the top one's penalty, and their captives. -->
<script lang="ts">
  import type { Action } from "../../api/types";
  import Figure from "../../pieces/Figure.svelte";
  import Penalty from "../../pieces/Penalty.svelte";
  import { getTable } from "../../play/table.svelte";
  import { plural } from "../../play/text";
  import Fit from "../../ui/Fit.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";

  const { action }: { action: Action } = $props();

  const CLEAR = "Up to three can land here. The top one strikes whoever uses this action.";

  const table = getTable();
  const cards = $derived(action.ravagers.map(({ card }) => card).toReversed());
  const captives = $derived(action.ravagers.flatMap((raider) => raider.captives));
  const note = $derived(
    captives.length ? `${plural(captives.length, "robot")} held captive.` : undefined,
  );
</script>

{#if cards.length}
  {const top = $derived(cards[0])}
  <Piece
    name="stack:{action.number}"
    label="{plural(cards.length, 'Ravager')} on action {action.number}. {top.text}"
    about={{ kind: "ravagers", cards, note }}
  >
    <span class="stack of-{cards.length}">
      <span class="size">
        <Icon id="ravager" size={19} /><span class="num">{cards.length}</span>
      </span>
      <span class="penalty"> <Fit><Penalty card={top} /></Fit><Fit><b>{top.label}</b></Fit></span>
    </span>
    {#if captives.length}<span class="captives">
        {#each captives.slice(0, 3) as seat, n (n)}<Figure
            shape="robot"
            faction={table.faction(seat)}
          />{/each}
        {#if captives.length > 3}<b>+{captives.length - 3}</b>{/if}
      </span>{/if}
  </Piece>
{:else}
  <Piece
    name="stack:{action.number}"
    label="No Ravagers on action {action.number}"
    about={{ kind: "text", title: "No Ravagers", note: CLEAR }}
  >
    <span class="none">No Ravagers</span>
  </Piece>
{/if}

<style>
  .stack {
    display: flex;
    align-items: center;
    gap: 2px;
    height: 43px;
    padding: 0 3px 0 4px;
    border: 1px solid var(--ravager);
    border-radius: 6px;
    background: linear-gradient(120deg, #9c1433, var(--ravager-deep) 45%);
  }
  .of-2 {
    box-shadow:
      0 -3px 0 -1px var(--ink),
      0 -5px 0 -2px var(--ravager);
  }
  .of-3 {
    box-shadow:
      0 -2px 0 -1px var(--ink),
      0 -4px 0 -1.5px var(--ravager),
      0 -6px 0 -2.5px var(--ink),
      0 -9px 0 -4px var(--ravager);
  }
  .size {
    --num: 14px;
    display: grid;
    justify-items: center;
  }
  .penalty {
    flex: 1;
    display: grid;
    grid-template-rows: 22px 15px;
  }
  .captives {
    --s: 15px;
    position: absolute;
    top: -12px;
    left: 0;
    z-index: 1;
    display: flex;
    padding: 1px 2px;
    border-radius: 6px;
    background: var(--ink);
    box-shadow: 0 0 0 1px var(--ravager);
  }
  .none {
    display: grid;
    place-items: center;
    height: 43px;
    border: 1px dashed #5a64a8;
    border-radius: 6px;
    color: var(--muted);
  }
</style>
