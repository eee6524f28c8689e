<!-- Hal: his score, his dice, and the last card that he turned, with the half that he used. -->
<script lang="ts">
  import type { Hal, Player } from "../../api/types";
  import HalHalf from "../../pieces/HalHalf.svelte";
  import { HAL_LEVELS } from "../../play/opponents";
  import { getTable } from "../../play/table.svelte";
  import Dice from "./Dice.svelte";
  import Panel from "./Panel.svelte";

  const { player, hal }: { player: Player; hal: Hal } = $props();

  const table = getTable();
  const level = $derived(HAL_LEVELS.find(({ start }) => start === hal.start)?.name ?? "");
  const NOTE =
    "Hal turns a card and uses half A if you last played Sequence A, or else half B. He takes the highest die of its colour, his or yours. All that he gains becomes VP.";
</script>

<Panel {player} remark={level} about={{ kind: "text", title: "Hal", note: NOTE }}>
  <div class={["hal-things", { phone: table.phone }]}>
    <div class="dice"><Dice {player} room={5} /></div>
    <span class="deck caption" data-spot="hal-deck">Deck {hal.deck}</span>

    <div class="card" data-spot="hal-card" role="group" aria-label="Hal’s last card">
      {#if hal.card}
        {#each ["a", "b"] as const as letter (letter)}
          <HalHalf {letter} half={hal.card[letter]} used={hal.half === letter} />
        {/each}
      {:else}
        <p class="waiting">Hal turns a card after each of your turns, while he has a die.</p>
      {/if}
    </div>
  </div>
</Panel>

<style>
  .hal-things {
    --d: 32px;
    flex: 1;
    display: grid;
    grid-template: 40px 66px / 1fr auto;
    align-items: center;
    gap: 4px;
    padding: 5px 0 8px;
  }
  .dice {
    height: 100%;
  }
  .card {
    grid-column: 1 / -1;
    display: flex;
    gap: 3px;
    height: 100%;
    padding: 3px;
    border-radius: 9px;
    font-size: 12px;
    background: var(--well);
    box-shadow: inset 0 0 0 1px #5ff0e666;
  }
  .waiting {
    margin: auto;
    font-size: 13px;
    line-height: 1;
    color: var(--muted);
  }
  .phone {
    --d: 40px;
    flex-basis: 100%;
    grid-template-rows: 46px 70px;
    padding: 0;
  }
</style>
