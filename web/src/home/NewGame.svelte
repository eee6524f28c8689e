<script lang="ts">
  import { tick } from "svelte";
  import type { HalStart } from "../api/types";
  import { backend } from "../backend";
  import { facts } from "../backend/facts.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { myName } from "../online/myName";
  import Checkbox from "../ui/Checkbox.svelte";
  import type { Upload } from "../packs/upload.svelte";
  import Avatar from "../pieces/Avatar.svelte";
  import { SEAT_FACTIONS } from "../play/factions";
  import { HAL_LEVELS } from "../play/halLevels";
  import Card from "../ui/Card.svelte";
  import PackField from "./PackField.svelte";
  import Segments from "../ui/Segments.svelte";
  import { TableCreator } from "./tableCreator.svelte";

  const { upload }: { upload: Upload } = $props();

  const COUNTS = [1, 2, 3, 4].map((n) => ({ value: n, name: n === 1 ? "Solo" : `${n} players` }));
  const LEVELS = HAL_LEVELS.map(({ start, name }) => ({ value: start, name }));

  const creator = new TableCreator();
  const seats = $state(
    SEAT_FACTIONS.map((faction, n) => ({
      faction,
      name: n ? "" : myName.value,
      kind: n ? "normal" : "human",
    })),
  );
  let count = $state(3);
  let advanced = $state(false);
  let halStart = $state<HalStart>(10);
  /** Null until it is chosen. */
  let hintsChosen = $state<boolean | null>(null);
  let form: HTMLFormElement;

  const taken = $derived(seats.slice(0, count));
  const here = $derived(taken.filter(({ kind }) => kind === "human").length);
  const guests = $derived(taken.filter(({ kind }) => kind === "open").length);
  const hints = $derived(hintsChosen ?? here + guests < 2);

  /** Sets the form for the host and one or more guests, and turns to it. */
  export async function invite() {
    if (!guests) count = 2;
    for (const [n, seat] of seats.entries()) seat.kind = n ? "open" : "human";
    await tick();
    form.querySelector<HTMLElement>("[type=text]")?.focus({ preventScroll: true });
    form.parentElement?.scrollIntoView({ block: "nearest" });
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (seats[0].kind === "human") myName.value = seats[0].name.trim();
    creator.start((passphrase) =>
      backend.create({
        seats: taken.map(({ kind }) => kind),
        names: taken.map(({ name, kind }) => (kind === "open" ? "" : name)),
        advanced,
        hints: hintsChosen,
        hal_start: count === 1 ? halStart : null,
        pack: upload.report?.text,
        passphrase,
      }),
    );
  }
</script>

<Card title="New game">
  <form {onsubmit} bind:this={form}>
    <Segments legend="Players" options={COUNTS} bind:value={count} />
    <div class="seats">
      {#each taken as seat, n (n)}
        <div class="seat">
          <Avatar faction={seat.faction} size={30} />
          {#if seat.kind === "open"}
            <span class="guest remark">Picks their own name</span>
          {:else}
            <input
              class="field"
              type="text"
              aria-label="Name of seat {n + 1}"
              placeholder={guests && seat.kind === "human" ? "Your name" : "Name (optional)"}
              required={!!guests && seat.kind === "human"}
              maxlength={facts()?.name_length}
              autocomplete="off"
              bind:value={seat.name}
            />
          {/if}
          <select class="field" aria-label="Player of seat {n + 1}" bind:value={seat.kind}>
            <option value="human">At this screen</option>
            {#if backend.online}<option value="open">Invited friend</option>{/if}
            {#each facts()?.bots ?? ["normal"] as bot (bot)}
              <option value={bot}>Bot: {bot}</option>
            {/each}
          </select>
        </div>
      {/each}
    </div>
    {#if count === 1}
      <Segments
        legend="Hal’s level: he starts on {halStart} VP"
        options={LEVELS}
        bind:value={halStart}
      />
    {:else if here > 1}
      <p class="remark">
        People share this screen. Each hand stays covered until its owner takes over.
      </p>
    {/if}
    <div>
      <Checkbox bind:checked={advanced}>
        <b>Advanced variant.</b> Tiles come boost side up, and you draw two Missions to keep one.
      </Checkbox>
      <Checkbox bind:checked={() => hints, (chosen) => (hintsChosen = chosen)}>
        <b>Hints.</b>
        {here + guests > 1 ? "Everyone" : "You"} may ask the expert bot for a move.
      </Checkbox>
    </div>
    <PackField {upload} />
    <ActionError action={creator} />
    <button class="button" disabled={creator.starting || upload.blocked}>
      {guests ? "Make the table and invite" : "Start the game"}
    </button>
  </form>
</Card>

<style>
  form,
  .seats {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
  }
  .seats {
    gap: 6px;
  }
  .seat {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  input,
  .guest {
    flex: 1;
    width: 0;
  }
  .guest {
    padding-left: 11px;
  }
  select {
    width: 142px;
  }
  .button {
    height: 46px;
    font-size: 17px;
  }
</style>
