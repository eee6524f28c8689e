<script lang="ts">
  import type { HalStart, NewTable, SeatKind } from "../api/types";
  import { Upload } from "../packs/upload.svelte";
  import Avatar from "../pieces/Avatar.svelte";
  import { SEAT_FACTIONS } from "../play/factions";
  import { HAL_LEVELS, SEAT_KINDS } from "../play/opponents";
  import Card from "./Card.svelte";
  import PackField from "./PackField.svelte";
  import Segments from "./Segments.svelte";

  const { start, starting }: { start: (options: NewTable) => void; starting: boolean } = $props();

  const COUNTS = [1, 2, 3, 4].map((n) => ({ value: n, name: n === 1 ? "Solo" : `${n} players` }));
  const LEVELS = HAL_LEVELS.map(({ start, name }) => ({ value: start, name }));

  let count = $state(3);
  let advanced = $state(false);
  let halStart = $state<HalStart>(10);
  const seats = $state(
    SEAT_FACTIONS.map((faction, n) => ({
      faction,
      name: "",
      kind: (n ? "normal" : "human") as SeatKind,
    })),
  );
  const upload = new Upload();
  const taken = $derived(seats.slice(0, count));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    start({
      seats: taken.map(({ kind }) => kind),
      names: taken.map(({ name }) => name),
      advanced,
      hal_start: count === 1 ? halStart : null,
      pack: upload.report?.text,
    });
  }
</script>

<Card title="New game">
  <form {onsubmit}>
    <Segments legend="Players" options={COUNTS} bind:value={count} />
    <div class="seats">
      {#each taken as seat, n (n)}
        <div class="seat">
          <Avatar faction={seat.faction} size={30} />
          <input
            type="text"
            aria-label="Name of seat {n + 1}"
            placeholder="Name (optional)"
            maxlength="24"
            autocomplete="off"
            bind:value={seat.name}
          />
          <select aria-label="Player of seat {n + 1}" bind:value={seat.kind}>
            {#each SEAT_KINDS as { kind, name } (kind)}<option value={kind}>{name}</option>{/each}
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
    {:else if taken.filter(({ kind }) => kind === "human").length > 1}
      <p>People share this screen. Each hand stays covered until its owner takes over.</p>
    {/if}
    <label>
      <input type="checkbox" bind:checked={advanced} />
      <span>
        <b>Advanced variant.</b> Tiles come boost side up, and you draw two Missions to keep one.
      </span>
    </label>
    <PackField {upload} />
    <button class="button" disabled={starting || upload.blocked}>Start the game</button>
  </form>
</Card>

<style>
  form {
    display: grid;
    gap: 14px;
  }
  .seats {
    display: grid;
    gap: 6px;
  }
  .seat {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .seat input,
  select {
    height: 40px;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    font: 500 16px var(--body);
    color: inherit;
    background: var(--well);
  }
  .seat input {
    flex: 1;
    width: 0;
  }
  ::placeholder {
    color: #8b95d8;
  }
  p,
  label {
    color: var(--soft);
  }
  label {
    display: flex;
    align-items: center;
    gap: 12px;
    cursor: pointer;
  }
  label input {
    flex: none;
    width: 22px;
    height: 22px;
    margin: 0 4px;
    accent-color: var(--go);
  }
  .button {
    height: 46px;
    font-size: 17px;
  }
</style>
