<!-- Hal's cards that are left, with the colours that they ask for, and those that have gone. -->
<script lang="ts">
  import { COLOURS, type HalCard, type Seen } from "../api/types";
  import { t } from "../language/language.svelte";
  import Die from "../pieces/Die.svelte";
  import HalCardFace from "../pieces/HalCardFace.svelte";
  import Group from "./Group.svelte";

  const { faces, seen }: { faces: HalCard[]; seen: NonNullable<Seen["hal"]> } = $props();

  const HALVES = ["a", "b"] as const;

  const facesOf = (ids: string[]) => ids.map((id) => faces.find((card) => card.id === id)!);
  const left = $derived(facesOf(seen.left));
  const gone = $derived(facesOf(seen.gone));
  /** With none left, his next card may be any. */
  const next = $derived(left.length ? left : faces);
</script>

{#snippet list(cards: HalCard[])}
  {#if cards.length}
    <ul>
      {#each cards as card (card.id)}<li><HalCardFace {card} /></li>{/each}
    </ul>
  {/if}
{/snippet}

<div class="groups hal">
  <Group title={t("seen-hal-left")} count={t("n-cards", { n: left.length - seen.unknown })}>
    <p>
      {#if seen.unknown}
        {t("seen-hal-unknown", { n: seen.unknown })}
      {:else}
        {left.length ? t("seen-hal-left-note") : t("seen-hal-shuffles")}
      {/if}
    </p>
    <div class="tallies">
      {#each HALVES as half (half)}
        <div class="tally">
          <b>{t("seen-hal-half", { half })}</b>
          <span class="row">
            {#each COLOURS as colour (colour)}
              {const n = $derived(next.filter((card) => card[half].colour === colour).length)}
              <span class="row" role="img" aria-label={t("seen-hal-asks", { n, colour })}>
                <Die {colour} /><span class="num">{n}</span>
              </span>
            {/each}
          </span>
        </div>
      {/each}
    </div>
    {@render list(left)}
  </Group>
  <Group title={t("seen-hal-gone")} count={t("n-cards", { n: gone.length + seen.unknown })}>
    {#if gone.length}<p>{t("seen-hal-gone-note")}</p>{/if}
    {@render list(gone)}
  </Group>
</div>

<style>
  .groups {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
  }
  p {
    color: var(--soft);
  }
  .tallies {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 36px;
  }
  .tally {
    --d: 22px;
    --num: 18px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 14px;
  }
  .tally > .row {
    gap: 12px;
  }
  .row .row {
    gap: 5px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(290px, 100%), 1fr));
    gap: 6px;
    font-size: 14px;
  }
  li {
    display: grid;
  }
</style>
