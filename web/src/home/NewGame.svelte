<!-- The form for a new game. It begins as the last game was. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { HAL_STARTS } from "../api/types";
  import { backend } from "../backend";
  import { facts } from "../backend/facts.svelte";
  import ClockField from "../clock/ClockField.svelte";
  import { t, text } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { halLevelName } from "../language/names";
  import Rich from "../language/Rich.svelte";
  import { myName } from "../online/myName";
  import BotOptions from "../opponents/BotOptions.svelte";
  import BotStyle from "../opponents/BotStyle.svelte";
  import { PackChoice } from "../packs/packChoice.svelte";
  import Avatar from "../pieces/Avatar.svelte";
  import { liveriesOf } from "../play/factions";
  import { type KeptPack, lastGame, ownSeat } from "../settings/lastGame";
  import { myLook } from "../settings/look";
  import ActionError from "../ui/ActionError.svelte";
  import Checkbox from "../ui/Checkbox.svelte";
  import Modal from "../ui/Modal.svelte";
  import Segments from "../ui/Segments.svelte";
  import { type Company, openingSetup } from "./openingSetup";
  import PackField from "./PackField.svelte";
  import { TableCreator } from "./tableCreator.svelte";

  interface Props {
    company: Company;
    /** In place of the last game's. */
    pack?: KeptPack | null;
    onclose: () => void;
  }
  const { company, pack = lastGame.pack, onclose }: Props = $props();

  const counts = $derived([1, 2, 3, 4].map((n) => ({ value: n, name: t("new-count", { n }) })));
  const levels = $derived(HAL_STARTS.map((value) => ({ value, name: text(halLevelName(value)) })));

  const creator = new TableCreator();
  const setup = $state(untrack(() => openingSetup(company)));
  let ownName = $state(myName.value);
  const choice = new PackChoice(untrack(() => pack));

  const taken = $derived(setup.seats.slice(0, setup.count));
  const own = $derived(ownSeat(setup));
  const liveries = $derived(
    liveriesOf(taken.map(({ kind }, n) => ({ kind, look: n === own ? myLook() : {} }))),
  );
  const here = $derived(taken.filter(({ kind }) => kind === "human").length);
  const guests = $derived(taken.filter(({ kind }) => kind === "open").length);
  const hints = $derived(setup.hints ?? here + guests < 2);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    // At a shared screen the first seat may be a friend's, whose name is for this game only.
    if (here < 2 || !myName.value) myName.value = ownName.trim();
    creator.deal($state.snapshot(setup), choice.pack, ownName.trim());
  }
</script>

<Modal title={t("new-title")} width={520} {onclose}>
  <form {onsubmit}>
    <Segments legend={t("new-players")} options={counts} bind:value={setup.count} />
    <div class="seats">
      {#each taken as seat, n (n)}
        <div class="seat">
          <Avatar
            faction={liveries[n].colour}
            emblem={liveries[n].emblem}
            kind={seat.kind}
            size={34}
          />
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
              data-autofocus={(n === own && company !== "last" && !ownName) || null}
              bind:value={
                () => (n === own ? ownName : seat.name),
                (name) => (n === own ? (ownName = name) : (seat.name = name))
              }
            />
          {/if}
          <select
            class="field"
            aria-label={t("new-seat-player", { number: n + 1 })}
            bind:value={seat.kind}
          >
            <option value="human">{t("new-seat-human")}</option>
            {#if backend.online}<option value="open">{t("new-seat-open")}</option>{/if}
            <BotOptions chosen={seat.kind} />
          </select>
        </div>
        <BotStyle bot={seat.kind} />
      {/each}
    </div>
    {#if setup.count === 1}
      <Segments
        legend={t("new-hal-level", { n: setup.halStart })}
        options={levels}
        bind:value={setup.halStart}
      />
    {:else if here > 1}
      <p class="remark">
        {t("new-shared-screen")}
      </p>
    {/if}
    {#if backend.online}<ClockField bind:seconds={setup.turnSeconds} />{/if}
    <div>
      <Checkbox bind:checked={setup.advanced}>
        <Rich message={msg("new-advanced")} />
      </Checkbox>
      <Checkbox bind:checked={() => hints, (chosen) => (setup.hints = chosen)}>
        <Rich message={here + guests > 1 ? msg("new-hints-everyone") : msg("new-hints-you")} />
      </Checkbox>
    </div>
    <PackField {choice} />
    <ActionError action={creator} />
    <button class="button" disabled={creator.starting || choice.upload.blocked}>
      {guests ? t("new-invite") : t("new-start")}
    </button>
  </form>
</Modal>

<style>
  form,
  .seats {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
  }
  .seats {
    --indent: 53px;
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
    width: min(164px * var(--reading), 48%);
    text-overflow: ellipsis;
  }
  .button {
    /* It stays in reach while the form scrolls. */
    position: sticky;
    bottom: 0;
    min-height: 46px;
    font-size: 17px;
  }
</style>
