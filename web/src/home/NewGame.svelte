<script lang="ts">
  import { tick } from "svelte";
  import { HAL_STARTS, type HalStart } from "../api/types";
  import { backend } from "../backend";
  import { facts } from "../backend/facts.svelte";
  import { t, text } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { botName, halLevelName } from "../language/names";
  import Rich from "../language/Rich.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { defaultName, myName } from "../online/myName";
  import Checkbox from "../ui/Checkbox.svelte";
  import type { Upload } from "../packs/upload.svelte";
  import Avatar from "../pieces/Avatar.svelte";
  import { SEAT_FACTIONS } from "../play/factions";

  import Card from "../ui/Card.svelte";
  import PackField from "./PackField.svelte";
  import Segments from "../ui/Segments.svelte";
  import { TableCreator } from "./tableCreator.svelte";

  const { upload }: { upload: Upload } = $props();

  const counts = $derived([1, 2, 3, 4].map((n) => ({ value: n, name: t("new-count", { n }) })));
  const levels = $derived(HAL_STARTS.map((value) => ({ value, name: text(halLevelName(value)) })));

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

  /** Returns a seat's name. With none, a guest gives their own, and a bot is given one. */
  function nameToSend({ name, kind }: (typeof seats)[number], seat: number) {
    if (kind === "open") return "";
    return name.trim() || (kind === "human" ? defaultName(seat) : "");
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (seats[0].kind === "human") myName.value = seats[0].name.trim();
    creator.start((passphrase) =>
      backend.create({
        seats: taken.map(({ kind }) => kind),
        names: taken.map(nameToSend),
        advanced,
        hints: hintsChosen,
        hal_start: count === 1 ? halStart : null,
        pack: upload.report?.text,
        passphrase,
      }),
    );
  }
</script>

<Card title={t("new-title")}>
  <form {onsubmit} bind:this={form}>
    <Segments legend={t("new-players")} options={counts} bind:value={count} />
    <div class="seats">
      {#each taken as seat, n (n)}
        <div class="seat">
          <Avatar faction={seat.faction} kind={seat.kind} size={34} />
          {#if seat.kind === "open"}
            <span class="guest remark">{t("new-guest-names")}</span>
          {:else}
            <input
              class="field"
              type="text"
              aria-label={t("new-seat-name", { number: n + 1 })}
              placeholder={guests && seat.kind === "human"
                ? t("your-name")
                : t("new-name-optional")}
              required={!!guests && seat.kind === "human"}
              maxlength={facts()?.name_length}
              autocomplete="off"
              bind:value={seat.name}
            />
          {/if}
          <select
            class="field"
            aria-label={t("new-seat-player", { number: n + 1 })}
            bind:value={seat.kind}
          >
            <option value="human">{t("new-seat-human")}</option>
            {#if backend.online}<option value="open">{t("new-seat-open")}</option>{/if}
            {#each facts()?.bots ?? ["normal"] as bot (bot)}
              <option value={bot}>{t("bot-choice", { bot: botName(bot) })}</option>
            {/each}
          </select>
        </div>
      {/each}
    </div>
    {#if count === 1}
      <Segments
        legend={t("new-hal-level", { n: halStart })}
        options={levels}
        bind:value={halStart}
      />
    {:else if here > 1}
      <p class="remark">
        {t("new-shared-screen")}
      </p>
    {/if}
    <div>
      <Checkbox bind:checked={advanced}>
        <Rich message={msg("new-advanced")} />
      </Checkbox>
      <Checkbox bind:checked={() => hints, (chosen) => (hintsChosen = chosen)}>
        <Rich message={here + guests > 1 ? msg("new-hints-everyone") : msg("new-hints-you")} />
      </Checkbox>
    </div>
    <PackField {upload} />
    <ActionError action={creator} />
    <button class="button" disabled={creator.starting || upload.blocked}>
      {guests ? t("new-invite") : t("new-start")}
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
