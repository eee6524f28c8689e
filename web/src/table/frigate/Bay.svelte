<!-- One of the six actions, with its damage and its stack of Ravagers. -->
<script lang="ts">
  import type { Action } from "../../api/types";
  import Die from "../../pieces/Die.svelte";
  import { getTable } from "../../play/table.svelte";
  import { plural } from "../../play/text";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";
  import RavagerStack from "./RavagerStack.svelte";

  const { action }: { action: Action } = $props();

  const DAMAGE =
    "Two cubes lower a die used here by one, and any more land on the dice in the supply. Repair removes them.";

  const table = getTable();
  const { number, damage } = $derived(action);
  const taken = $derived(table.view.taken_die);
  const die = $derived(taken?.action === number && taken.die);
  const cubes = $derived(plural(damage, "damage cube"));
</script>

<div class={["bay", { active: die }]}>
  <Piece
    name="action:{number}"
    label="Action {number}, {action.name}, {action.colour}. {action.text}"
    about={{ kind: "action", action }}
    cover
  />
  <h3 class="row"><b>{number}</b><span>{action.kind}</span></h3>
  <div class="works row">
    <span class="emblem" data-spot="emblem:{number}">
      {#if die}<Die {...die} />{:else}<Icon id={action.kind} />{/if}
    </span>
    <Piece
      name="damage:{number}"
      label="{cubes} on action {number}"
      about={{ kind: "text", title: cubes, note: DAMAGE }}
    >
      <span class="hits">
        {#each [0, 1] as n (n)}
          {#if n < damage}<Icon id="debris" />{:else}<span class="space"></span>{/if}
        {/each}
        {#if damage > 1}<b class="slowed">Die −1</b>{/if}
      </span>
    </Piece>
  </div>
  <RavagerStack {action} />
</div>

<style>
  .bay {
    --radius: 7px;
    position: relative;
    display: grid;
    grid-template: 17px 44px 43px / 100%;
    align-content: space-between;
    min-width: 0;
    padding: 4px;
    border-radius: 7px;
    background: #07091fb8;
  }
  .active {
    background: color-mix(in srgb, var(--c) 28%, var(--ink));
    box-shadow: inset 0 0 0 1.5px var(--c);
  }
  h3 {
    gap: 5px;
    font-size: 14px;
    text-transform: capitalize;
  }
  h3 b {
    padding: 2px 5px 0 2px;
    border-right: 1px solid #fff4;
    font: 700 17px/15px var(--display);
    color: var(--hi);
  }
  .works {
    justify-content: space-between;
  }
  .emblem {
    --s: 34px;
    --d: 36px;
    margin-left: 2px;
    color: var(--c);
    pointer-events: none;
  }
  .hits {
    --s: 22px;
    display: grid;
    grid-template-columns: 23px 23px;
    place-content: center;
    gap: 0 1px;
    height: 42px;
  }
  .space {
    width: 22px;
    height: 22px;
    border-radius: 5px;
    background: #0008;
    box-shadow: inset 0 0 0 1px #6f79b8;
  }
  .slowed {
    grid-column: span 2;
    margin: -1px 0 4px;
    font-size: 12px;
    line-height: 1;
    text-align: center;
    color: #ffb3ba;
  }
</style>
