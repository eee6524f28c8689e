<!-- What one mistake cost in bots' games: the figure, its bar, and where it comes from. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import { eachTime, isClear, type Measure, SCALE } from "./lessons";

  const { measure }: { measure: Measure } = $props();
  const { times, loss, margin } = $derived(measure);
  const cost = $derived(t("review-cost", { cost: eachTime(measure) }));

  const along = (vp: number) => `${(100 * Math.max(0, vp)) / times / SCALE}%`;
</script>

<div class="cost" data-testid="strategy-cost">
  <p class="figure">
    {#if isClear(measure)}<Rich message={msg("strategy-each", { cost })} />
    {:else}{t("strategy-unclear")}{/if}
  </p>
  <div class="scale" aria-hidden="true">
    <span class="bar" style:width={along(loss)}></span>
    <span
      class="margin"
      style:left={along(loss - margin)}
      style:right="calc(100% - {along(loss + margin)})"
    ></span>
  </div>
  <p class="source">{t("strategy-measured", { times, loss, margin })}</p>
</div>

<style>
  .cost {
    display: grid;
    gap: 7px;
    padding: 10px 12px;
    border-radius: 10px;
    background: var(--well);
  }
  .figure {
    font-size: 16px;
    line-height: 24px;
    color: var(--soft);
  }
  .figure :global(b) {
    font: 700 22px/1 var(--display);
    color: var(--gold);
  }
  .scale {
    position: relative;
    height: 10px;
    border-radius: 5px;
    background: #ffffff14;
  }
  .bar {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: linear-gradient(90deg, var(--magenta), #ff9433);
  }
  .margin {
    position: absolute;
    inset-block: -2px;
    border-inline: 2px solid var(--text);
    background: linear-gradient(var(--text), var(--text)) center / 100% 2px no-repeat;
  }
  .source {
    font-size: 14px;
    line-height: 1.25;
    color: var(--muted);
  }
</style>
