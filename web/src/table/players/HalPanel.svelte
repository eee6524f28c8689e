<!-- Hal: his score, his dice, and the last card that he turned, with the half that he used. -->
<script lang="ts">
  import type { Hal, Player } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import HalCardFace from "../../pieces/HalCardFace.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Explained from "../Explained.svelte";
  import Panel from "./Panel.svelte";

  const { player, hal }: { player: Player; hal: Hal } = $props();

  const { card, half, deck, discards } = $derived(hal);
  const cardLabel = $derived(
    card
      ? t("hal-card-label", { used: half ?? "none", a: card.a.text, b: card.b.text })
      : t("hal-no-card-label"),
  );
</script>

<Panel {player} about={{ kind: "text", title: t("player-hal"), note: t("hal-panel-note") }}>
  <div class="deck">
    <Explained
      label={t("hal-deck-label", { n: deck })}
      about={{
        kind: "text",
        title: t("hal-deck"),
        note: t("hal-deck-note", { n: deck, used: discards }),
      }}
      spot="hal-deck"
    >
      <span class="pile row">
        <span class="back"><Icon id="hal" size={18} /></span>
        <span>
          <span class="num">{deck}</span><small>
            {deck ? t("hal-deck-to-come") : t("hal-deck-empty")}
          </small>
        </span>
      </span>
    </Explained>
  </div>
  <div class="below">
    <Explained
      label={cardLabel}
      about={{ kind: "text", title: t("hal-card-title"), note: t("hal-card-note") }}
      spot="hal-card"
    >
      <HalCardFace {card} {half}>
        <span class="waiting">{t("hal-no-card")}</span>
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
