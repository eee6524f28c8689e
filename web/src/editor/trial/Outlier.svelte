<!-- A face that stands out in a trial, and why. It is a button that leads to the face. -->
<script lang="ts">
  import type { Gallery } from "../../api/types";
  import type { TrialFace } from "../../backend/trials";
  import { t, text } from "../../language/language.svelte";
  import MissionCard from "../../pieces/MissionCard.svelte";
  import TileFace from "../../pieces/TileFace.svelte";
  import { amount, range } from "./numbers";

  interface Props {
    face: TrialFace;
    pack: Gallery;
    onopen: (faceId: string) => void;
  }
  const { face, pack, onopen }: Props = $props();

  const isIt = ({ id }: { id: string }) => id === face.id;
  const card = $derived(pack.missions.find(isIt));
  const tile = $derived([...pack.starting_tiles, ...pack.tiles, ...pack.advanced_tiles].find(isIt));

  const name = $derived.by(() => {
    if (card) return text(card.name);
    const [starting, standard, advanced] = [
      pack.starting_tiles,
      pack.tiles,
      pack.advanced_tiles,
    ].map((tiles) => tiles.findIndex(isIt) + 1);
    if (starting) return t("gallery-starting-tile", { number: starting });
    if (standard) return t("gallery-tile", { number: standard });
    return t("gallery-advanced-tile", { number: advanced });
  });

  const why = $derived.by(() => {
    const { measure, occasion, figure } = face;
    const isShare = !occasion;
    const [value, usual] = [figure.value, figure.usual].map((n) => amount(n, isShare));
    if (occasion) return t("trial-pays", { measure, occasion, value, usual });
    return t("trial-taken", { way: figure.differs!, value, usual, range: range(figure, isShare) });
  });
</script>

<button onclick={() => onopen(face.id)}>
  <span class={["face", { card }]} aria-hidden="true">
    {#if card}<MissionCard {card} />{:else if tile}<TileFace {tile} />{/if}
  </span>
  <span class="words">
    <b><bdi>{name}</bdi></b>
    <span class="why">{why}</span>
    {#if card ?? tile}<span class="remark">{text((card ?? tile)!.text)}</span>{/if}
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: 8px;
    text-align: left;
    background: var(--panel);
  }
  @media (hover: hover) {
    button:hover {
      border-color: #8b95d8;
    }
  }
  .face {
    --t: 72px;
    --u: 8.4px;
    flex: none;
    width: 72px;
  }
  .card {
    height: 112px;
  }
  .words {
    display: grid;
    gap: 3px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .why {
    color: var(--gold);
  }
</style>
