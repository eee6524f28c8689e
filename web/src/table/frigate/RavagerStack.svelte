<!-- The Ravagers on an action: how many, the top one's penalty, and their captives. -->
<script lang="ts">
  import type { Action } from "../../api/types";
  import { t, text } from "../../language/language.svelte";
  import Figure from "../../pieces/Figure.svelte";
  import Penalty from "../../pieces/Penalty.svelte";
  import { getTable } from "../../play/table.svelte";
  import Fit from "../../ui/Fit.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";

  const { action }: { action: Action } = $props();

  const table = getTable();
  const cards = $derived(action.ravagers.map(({ card }) => card).toReversed());
  const captives = $derived(action.ravagers.flatMap((raider) => raider.captives));
  const note = $derived(
    captives.length ? t("bay-captives-note", { n: captives.length }) : undefined,
  );
</script>

{#if cards.length}
  {const top = $derived(cards[0])}
  <Piece
    name="stack:{action.number}"
    label={t("bay-ravagers-label", { n: cards.length, action: action.number, text: top.text })}
    about={{ kind: "ravagers", cards, note }}
  >
    <span class="stack of-{cards.length}">
      <span class="size">
        <Icon id="ravager" size={19} /><span class="num">{cards.length}</span>
      </span>
      <span class="penalty">
        <Fit><Penalty card={top} /></Fit><Fit><b>{text(top.label)}</b></Fit>
      </span>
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
    label={t("bay-no-ravagers-label", { action: action.number })}
    about={{ kind: "text", title: t("bay-no-ravagers"), note: t("bay-no-ravagers-note") }}
  >
    <span class="none">{t("bay-no-ravagers")}</span>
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
    text-align: center;
    color: var(--muted);
  }
</style>
