<!-- Has bots play a pack, and shows the report as their games come in. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Gallery } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import ActionError from "../../ui/ActionError.svelte";
  import Modal from "../../ui/Modal.svelte";
  import Report from "./Report.svelte";
  import { trialOf } from "./trialRun.svelte";

  interface Props {
    /** A pack file's text, or a shipped pack's name. */
    file: string;
    pack: Gallery;
    onclose: () => void;
    onopen: (faceId: string) => void;
  }
  const { file, pack, onclose, onopen }: Props = $props();

  const run = $derived(trialOf(file));
  const { report, goal, playing } = $derived(run);
  const games = $derived(report?.games ?? 0);

  $effect(() => {
    const shown = run;
    return untrack(() => shown.show());
  });

  const state = $derived.by(() => {
    if (!playing) return t("trial-played", { games });
    return goal ? t("trial-playing", { games, goal }) : t("trial-starting");
  });
  const offer = $derived.by(() => {
    if (playing) return t("trial-stop");
    if (run.action.error) return t("button-try-again");
    if (!report || games < report.goal) return t("trial-go-on");
    return goal && t("trial-more", { games: goal - games });
  });
</script>

<Modal title={t("trial-title")} width={640} {onclose}>
  <div class="trial" data-testid="trial">
    <div class="top">
      <div>
        <b id="trial-state" data-testid="trial-state">{state}</b>
        {#if playing}
          <progress aria-labelledby="trial-state" value={games} max={goal ?? 1}></progress>
        {/if}
      </div>
      {#if offer}
        <button
          class={["button", { quiet: playing }]}
          onclick={() => (playing ? run.stop() : run.play())}
        >
          {offer}
        </button>
      {/if}
    </div>
    <p class="unseen" role="status">{playing ? "" : state}</p>
    <ActionError action={run.action} />
    <p class="remark">{t("trial-about")}</p>
    {#if report}<Report {report} {pack} {onopen} />{/if}
  </div>
</Modal>

<style>
  .trial {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
    line-height: 1.25;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 14px;
    min-height: 40px;
  }
  .top > div {
    flex: 1;
    display: grid;
    gap: 6px;
    font-size: 17px;
  }
  progress {
    width: 100%;
  }
</style>
