<!-- The backs of a hand, and at a shared screen the way to uncover it. -->
<script lang="ts">
  import { type CardColour, COLOURS } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import CardBack from "../../pieces/CardBack.svelte";
  import { getTable } from "../../play/table.svelte";
  import Fit from "../../ui/Fit.svelte";
  import TakeOver from "../prompt/TakeOver.svelte";

  const table = getTable();
  const { hand_counts, seat } = $derived(table.near);
  const backs = $derived([
    ...COLOURS.flatMap((colour, n) => Array<CardColour>(hand_counts.missions[n]).fill(colour)),
    ...Array<CardColour>(hand_counts.ravagers).fill("ravager"),
  ]);
</script>

<section
  class="glass"
  aria-label={t("hand-covered-label", table.who(seat))}
  data-testid="covered-hand"
  data-spot="hand:{seat}"
>
  <div class="backs">
    <Fit>
      <span class="row">
        {#each backs as colour, n (n)}<CardBack {colour} large />{/each}
      </span>
    </Fit>
  </div>
  <p>{t("hand-covered", table.who(seat))}</p>
  {#if !table.phone}<TakeOver />{/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 10px;
    height: 164px;
    padding: 0 14px;
  }
  .backs {
    --s: 64px;
    width: 100%;
    height: 64px;
  }
  .row {
    gap: 7px;
  }
  p {
    font-size: 15px;
    color: var(--soft);
  }
</style>
