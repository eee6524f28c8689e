<!-- Starts a new table from a position of this game. -->
<script lang="ts">
  import { backend } from "../backend";
  import { explain } from "../backend/errors";
  import { text } from "../language/language.svelte";
  import Segments from "../ui/Segments.svelte";
  import { createTable } from "../online/create.svelte";
  import { capital } from "../play/text";
  import Dialog from "../ui/Dialog.svelte";
  import { getReplay } from "./replay.svelte";

  const { index }: { index: number } = $props();

  const BOTS = ["easy", "normal", "expert"].map((value) => ({ value, name: capital(value) }));

  const replay = getReplay();
  const { id, seat, seats } = $derived(replay.final);
  const { round } = $derived(replay.analysis.review.stops[replay.analysis.stopAt(index)]);
  const others = $derived(seats.some(({ kind }, n) => kind === "human" && n !== seat));

  let bot = $state("expert");
  let busy = $state(false);
  let error = $state("");

  async function start() {
    busy = true;
    try {
      await createTable((passphrase) =>
        backend.branch(id, replay.token(seat), { index, bot, passphrase }),
      );
    } catch (refusal) {
      error = text(explain(refusal));
    }
    busy = false;
  }
</script>

<Dialog title="Play on from round {round}" onclose={() => (replay.branching = null)}>
  <div>
    <p>
      A new table starts from this position, with the decks in the same order. This game stays as it
      is.
    </p>
    {#if others}<Segments legend="Who plays for the others" options={BOTS} bind:value={bot} />{/if}
    {#if error}<p role="alert">{error}</p>{/if}
    <button class="button" disabled={busy} data-autofocus onclick={start}>Play on</button>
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
  p {
    line-height: 1.3;
    color: var(--soft);
  }
  [role="alert"] {
    color: #ff98a2;
  }
</style>
