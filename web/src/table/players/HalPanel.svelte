<!-- Hal: his score, his dice, and the last card that he turned, with the half that he used. -->
<script lang="ts">
  import type { Hal, Player } from "../../api/types";
  import HalCardFace from "../../pieces/HalCardFace.svelte";
  import { plural } from "../../play/text";
  import Icon from "../../ui/Icon.svelte";
  import Explained from "../Explained.svelte";
  import Panel from "./Panel.svelte";

  const { player, hal }: { player: Player; hal: Hal } = $props();

  const LETTERS = ["a", "b"] as const;
  const HAL =
    "He takes the highest unlocked die of his card’s colour, his or yours, and all that he gains becomes VP. With no dice, he rolls again and advances the Black Angel. You must finish ahead of him.";
  const CARD =
    "He uses half A after your Sequence A, and half B after anything else. With no die for that half he tries the other, and failing both he scores 3 VP.";

  const { card, half, deck, discards } = $derived(hal);
  const told = $derived(
    LETTERS.map(
      (letter) =>
        `${letter.toUpperCase()}${half === letter ? ", used" : ""}: ${card?.[letter].text}`,
    ),
  );
</script>

<Panel {player} about={{ kind: "text", title: "Hal", note: HAL }}>
  <div class="deck">
    <Explained
      label="Hal’s deck: {plural(deck, 'card')}"
      about={{
        kind: "text",
        title: "Hal’s deck",
        note: `${plural(deck, "card")} to come, and ${discards} used. It is reshuffled when it runs out.`,
      }}
      spot="hal-deck"
    >
      <span class="pile row">
        <span class="back"><Icon id="hal" size={18} /></span>
        <span>
          <span class="num">{deck}</span><small>{deck ? "to come" : "shuffles next"}</small>
        </span>
      </span>
    </Explained>
  </div>
  <div class="below">
    <Explained
      label={card ? `Hal’s last card. ${told.join(" ")}` : "Hal has turned no card yet"}
      about={{ kind: "text", title: "Hal’s card", note: CARD }}
      spot="hal-card"
    >
      <HalCardFace {card} {half}>
        <span class="waiting">Hal turns a card after each of your turns, while he has a die.</span>
      </HalCardFace>
    </Explained>
  </div>
</Panel>

<style>
  .deck {
    grid-area: corner;
    padding-right: 4px;
  }
  .pile {
    --num: 19px;
    gap: 11px;
  }
  .back {
    display: grid;
    place-items: center;
    width: 32px;
    height: 43px;
    border-radius: 5px;
    color: var(--p);
    background: linear-gradient(150deg, #6a1448, var(--well));
    box-shadow:
      inset 0 0 0 1.5px var(--p),
      2px 2px 0 var(--ink),
      3px 3px 0 color-mix(in srgb, var(--p) 60%, #0000);
  }
  small {
    display: block;
    color: var(--muted);
  }
  .below {
    grid-area: below;
    padding: 5px 0 3px 5px;
  }
  .waiting {
    margin: auto;
    padding: 0 12px;
    font-size: 14px;
    text-align: center;
    color: var(--muted);
  }
</style>
