<!-- In place of the prompt: where the game stands, and the controls that step through it. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import Label from "../pieces/Label.svelte";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import Logo from "../ui/Logo.svelte";
  import Mark from "./Mark.svelte";
  import Moment from "./Moment.svelte";
  import { getReplay } from "./replay.svelte";
  import Steps from "./Steps.svelte";

  const table = getTable();
  const replay = getReplay();
  const inLine = $derived(replay.place.better !== null);
</script>

<header class={{ narrow: table.narrow, inLine, sideways: table.stage.layout === "sideways" }}>
  {#if !table.phone}<a href={addresses.home} aria-label={t("link-home-logo")}><Logo /></a>{/if}
  <Moment>
    {#if inLine && replay.covers}
      <button
        class="button quiet square"
        aria-label={t("review-back-to-game")}
        onclick={() => replay.switchLine()}
      >
        <Icon id="close" size={16} />
      </button>
    {/if}
  </Moment>
  <div class="controls">
    <Steps />
    {#if replay.covers}
      <button
        class={["button wide", { quiet: !replay.showsAnalysis }]}
        aria-expanded={replay.showsAnalysis}
        onclick={() => (replay.showsAnalysis = !replay.showsAnalysis)}
      >
        <Label text={replay.showsAnalysis ? t("review-show-table") : t("review-analysis")} />
      </button>
    {:else if inLine}
      <button class="button wide" onclick={() => replay.switchLine()}>
        {t("review-back-to-game")}
      </button>
    {:else if replay.final.seat !== null}
      <button
        class="button wide"
        disabled={table.state.is_over}
        onclick={() => (replay.branching = replay.place.index)}
      >
        <Mark id="branch" />{t("review-play-on-from-here")}
      </button>
    {/if}
    {#if !replay.covers}
      <button
        class="button quiet square"
        aria-label={t("review-analysis")}
        title={t("review-analysis-tip")}
        aria-expanded={replay.showsAnalysis}
        onclick={() => (replay.showsAnalysis = !replay.showsAnalysis)}
      >
        <Mark id="chart" />
      </button>
    {/if}
  </div>
</header>

<style>
  header {
    --band: #16307e;
    --edge: #45aaffaa;
    display: flex;
    align-items: center;
    gap: 10px;
    height: 54px;
    padding: 0 10px 0 16px;
    background: linear-gradient(90deg, #080a22f5 12%, var(--band) 22%, #111c55f5 60%, #080a22f5);
    box-shadow:
      0 1px 0 var(--edge),
      0 4px 18px #000a;
  }
  .inLine {
    --band: #08606a;
    --edge: var(--pointer);
  }
  a {
    flex: none;
    width: 196px;
    font-size: 18px;
    color: inherit;
    text-decoration: none;
  }
  .controls {
    display: flex;
    gap: 8px;
  }
  .wide {
    min-width: 176px;
    white-space: nowrap;
  }

  .narrow {
    flex-direction: column;
    align-items: stretch;
    gap: 4px;
    height: auto;
    padding: 4px 8px 7px;
    background: linear-gradient(100deg, var(--band), #0b1038);
  }
  .narrow .controls {
    gap: 4px;
  }
  .narrow .wide {
    flex: 0 1 110px;
    min-width: 76px;
    padding: 0 6px;
  }
  .sideways {
    min-height: 100%;
    gap: 6px;
  }
  .sideways .controls {
    flex-direction: column;
  }
  .sideways .wide {
    flex: none;
  }
</style>
