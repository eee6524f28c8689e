<!-- The form for a club's table. It begins as the last one in that club was. -->
<script lang="ts" module>
  import { Persisted } from "../ui/persisted.svelte";
  import type { TableSetup } from "./tableSetup";

  const lastSetups = new Persisted<Record<string, TableSetup | undefined>>("club-tables", {});
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import type { Club } from "../api/types";
  import { online } from "../backend";
  import { facts } from "../backend/facts.svelte";
  import ClockField from "../clock/ClockField.svelte";
  import { TableCreator } from "../home/tableCreator.svelte";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import BotOptions from "../opponents/BotOptions.svelte";
  import BotStyle from "../opponents/BotStyle.svelte";
  import Avatar from "../pieces/Avatar.svelte";
  import { liveriesOf } from "../play/factions";
  import { myLook } from "../settings/look";
  import Checkbox from "../ui/Checkbox.svelte";
  import Modal from "../ui/Modal.svelte";
  import Segments from "../ui/Segments.svelte";
  import Form from "./Form.svelte";
  import { kindOf, openingSetup, requestFor, reseated, seatOf, TITLE_LENGTH } from "./tableSetup";
  import TextField from "./TextField.svelte";

  const { club, onclose }: { club: Club; onclose: () => void } = $props();

  const creator = new TableCreator();
  const bots = $derived(facts()?.bots ?? ["normal"]);
  const setup = $state(untrack(() => openingSetup(club, bots, lastSetups.value[club.id])));
  let title = $state("");

  const counts = $derived([2, 3, 4].map((n) => ({ value: n, name: t("new-count", { n }) })));
  const taken = $derived(setup.seats.slice(0, setup.count));
  const liveries = $derived(
    liveriesOf(
      taken.map((seat) => ({
        kind: kindOf(seat),
        look: seat === seatOf(club.you) ? myLook() : {},
      })),
    ),
  );

  async function make() {
    const chosen = $state.snapshot(setup);
    const request = { ...requestFor(chosen), title, look: myLook() };
    const table = await online().clubs.makeTable(club.id, request);
    lastSetups.value = { ...lastSetups.value, [club.id]: chosen };
    return table;
  }
</script>

<!-- The back button may bring the page back as it was left. -->
<svelte:window onpageshow={({ persisted }) => persisted && onclose()} />

<Modal title={t("club-new-table")} width={520} {onclose}>
  <Form
    verb={taken.includes("open") ? t("club-post") : t("new-start")}
    action={creator}
    busy={creator.starting}
    send={() => creator.start(make)}
  >
    <TextField
      label={t("club-title")}
      placeholder={t("club-title-optional")}
      maxlength={TITLE_LENGTH}
      bind:value={title}
    />
    <Segments legend={t("new-players")} options={counts} bind:value={setup.count} />
    <div class="seats">
      {#each taken as seat, n (n)}
        <div class="row">
          <Avatar faction={liveries[n].colour} emblem={liveries[n].emblem} kind={kindOf(seat)} />
          <select
            class="field"
            aria-label={t("new-seat-player", { number: n + 1 })}
            bind:value={() => seat, (chosen) => (setup.seats = reseated(setup.seats, n, chosen))}
          >
            <option value="open">{t("club-seat-open")}</option>
            <optgroup label={t("club-members")}>
              {#each club.members as { id, name } (id)}
                <option value={seatOf(id)}>{name}</option>
              {/each}
            </optgroup>
            <BotOptions chosen={seat} />
          </select>
          <BotStyle bot={seat} />
        </div>
      {/each}
    </div>
    <ClockField bind:seconds={setup.seconds} />
    <div class="choices">
      <Checkbox bind:checked={setup.rated}><Rich message={msg("club-new-rated")} /></Checkbox>
      {#if setup.rated && setup.seconds === null}
        <p class="remark" role="status">{t("club-rated-no-clock")}</p>
      {/if}
      <Checkbox bind:checked={setup.advanced}><Rich message={msg("new-advanced")} /></Checkbox>
      <Checkbox
        disabled={setup.rated}
        bind:checked={() => setup.hints && !setup.rated, (chosen) => (setup.hints = chosen)}
      >
        <Rich message={msg("new-hints-everyone")} />
      </Checkbox>
    </div>
  </Form>
</Modal>

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px 12px;
  }
  .row {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    gap: 4px 8px;
  }
  .row > :global(p) {
    grid-column: 2;
  }
  select {
    text-overflow: ellipsis;
  }
  .choices {
    display: grid;
    gap: 8px;
  }
  p {
    padding-left: 42px;
    color: var(--gold);
  }

  @media (width < 500px) {
    .seats {
      grid-template-columns: 100%;
    }
  }
</style>
