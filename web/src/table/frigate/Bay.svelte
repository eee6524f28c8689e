<!-- One of the six actions, with its damage and its stack of Ravagers. -->
<script lang="ts">
  import type { Action } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import Die from "../../pieces/Die.svelte";
  import Label from "../../pieces/Label.svelte";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";
  import RavagerStack from "./RavagerStack.svelte";

  const { action }: { action: Action } = $props();

  const table = getTable();
  const { number, damage } = $derived(action);
  const taken = $derived(table.view.taken_die);
  const die = $derived(taken?.action === number && taken.die);
</script>

<div class={["bay", { active: die }]}>
  <Piece
    name="action:{number}"
    label={t("bay-label", { number, name: action.name, colour: action.colour, text: action.text })}
    about={{ kind: "action", action }}
    cover
  />
  <h3 class="row"><b>{number}</b><Label text={t("bay-name", { kind: action.kind })} /></h3>
  <div class="works row">
    <span class="emblem" data-spot="emblem:{number}">
      {#if die}<Die {...die} />{:else}<Icon id={action.kind} />{/if}
    </span>
    <Piece
      name="damage:{number}"
      label={t("bay-damage-label", { n: damage, action: number })}
      about={{ kind: "text", title: t("bay-damage", { n: damage }), note: t("bay-damage-note") }}
    >
      <span class="hits">
        {#each [0, 1] as n (n)}
          {#if n < damage}<Icon id="debris" />{:else}<span class="space"></span>{/if}
        {/each}
        {#if damage > 1}<b class="slowed"><Label text={t("bay-slowed")} /></b>{/if}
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
    display: flex;
    justify-content: center;
    margin: -1px 0 4px;
    font-size: 12px;
    line-height: 1;
    color: #ffb3ba;
  }
</style>
