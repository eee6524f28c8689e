<!-- Starts a new table from a position of this game. -->
<script lang="ts">
  import { backend } from "../backend";
  import { explain } from "../backend/errors";
  import { t, text } from "../language/language.svelte";
  import { createTable } from "../online/create.svelte";
  import BotOptions from "../opponents/BotOptions.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { getReplay } from "./replay.svelte";

  const { index }: { index: number } = $props();

  const replay = getReplay();
  const { id, seat, seats } = $derived(replay.final);
  const round = $derived(replay.analysis.roundAt(index));
  const others = $derived(seats.some(({ kind }, n) => kind === "human" && n !== seat));

  let bot = $state("expert");
  let busy = $state(false);
  let failure = $state.raw<unknown>(null);

  async function start() {
    busy = true;
    try {
      await createTable((passphrase) =>
        backend.branch(id, replay.token(seat), { index, bot, passphrase }),
      );
    } catch (refusal) {
      failure = refusal;
    }
    busy = false;
  }
</script>

<Dialog title={t("review-play-on-title", { round })} onclose={() => (replay.branching = null)}>
  <div>
    <p>
      {t("review-play-on-note")}
    </p>
    {#if others}
      <label>
        <span class="caption">{t("review-play-on-bot")}</span>
        <select class="field" bind:value={bot}><BotOptions chosen={bot} /></select>
      </label>
    {/if}
    {#if failure}<p role="alert">{text(explain(failure))}</p>{/if}
    <button class="button" disabled={busy} data-autofocus onclick={start}>
      {t("review-play-on")}
    </button>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: 14px;
    width: 360px;
    max-width: 100%;
    padding: 0 6px 6px;
    font-size: 16px;
  }
  label {
    display: grid;
    gap: 6px;
  }
  p {
    line-height: 1.3;
    color: var(--soft);
  }
  [role="alert"] {
    color: #ff98a2;
  }
</style>
