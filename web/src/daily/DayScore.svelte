<!-- Someone's first try on one day, if they made one, in a few characters. -->
<script lang="ts">
  import Bulb from "../coach/Bulb.svelte";
  import { t } from "../language/language.svelte";

  const { first }: { first?: { score: number | null; hinted: boolean } } = $props();

  const words = $derived.by(() => {
    if (!first) return t("daily-not-played");
    if (first.score === null) return t("daily-no-score");
    const score = t("n-vp", { n: first.score });
    return first.hinted ? `${score}, ${t("daily-hinted")}` : score;
  });
</script>

<span
  class={{ scored: typeof first?.score === "number" }}
  role="img"
  aria-label={words}
  title={words}
>
  {first ? (first.score ?? "…") : "·"}{#if first?.hinted && first.score !== null}<Bulb />{/if}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    font-size: 17px;
    font-weight: 700;
    color: var(--muted);
  }
  .scored {
    color: var(--vp);
  }
  span > :global(svg) {
    width: 13px;
    height: 13px;
    color: var(--pointer);
  }
</style>
