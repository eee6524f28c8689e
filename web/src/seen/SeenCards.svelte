<!-- The cards that have been seen in public, up to the position on the table. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import Segments from "../ui/Segments.svelte";
  import type { SeenSheet } from "./decks";
  import HalsCards from "./HalsCards.svelte";
  import { Memory } from "./memory.svelte";
  import Missions from "./Missions.svelte";
  import Ravagers from "./Ravagers.svelte";

  const { sheet }: { sheet: SeenSheet } = $props();

  const table = getTable();
  const opened = untrack(() => sheet);
  let cards = $state(opened.cards);
  const options = $derived<{ value: SeenSheet["cards"]; name: string }[]>([
    { value: "missions", name: t("seen-missions") },
    { value: "ravagers", name: t("seen-ravagers") },
    ...(table.solo ? [{ value: "hal" as const, name: t("player-hal") }] : []),
  ]);

  const memory = new Memory(table.session);
  $effect(() => {
    const { state } = table;
    untrack(() => memory.follow(state));
  });
  onDestroy(() => memory.close());
</script>

<div class={["sheet", { phone: table.phone }]} data-testid="seen">
  <Segments legend={t("seen-kind")} {options} bind:value={cards} />
  {#key cards}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div
      class="cards"
      role="group"
      aria-label={options.find(({ value }) => value === cards)!.name}
      aria-busy={!memory.known && !memory.error}
      tabindex="0"
    >
      {#if memory.error}
        <ActionError action={memory} />
        <button class="button" onclick={() => memory.fetch()}>{t("button-try-again")}</button>
      {:else if memory.known}
        {const { pack, seen } = $derived(memory.known)}
        {#if cards === "missions"}
          <Missions faces={pack.missions} seen={seen.missions} colour={opened.colour} />
        {:else if cards === "ravagers"}
          <Ravagers faces={pack.ravagers} seen={seen.ravagers} />
        {:else if seen.hal}
          <HalsCards faces={pack.hal_cards} seen={seen.hal} />
        {/if}
      {/if}
    </div>
  {/key}
</div>

<style>
  /* Its size is fixed, so that nothing moves as the cards arrive or another kind is chosen. */
  .sheet {
    display: flex;
    flex-direction: column;
    gap: 10px;
    width: 1060px;
    max-width: 100%;
    height: 630px;
    min-height: 0;
    font-size: 15px;
    line-height: 1.25;
  }
  .phone {
    height: 1000px;
  }
  .sheet :global(legend) {
    position: absolute;
    clip-path: inset(50%);
  }
  .cards {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 2px;
    overflow: hidden auto;
    border-radius: 8px;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  button {
    margin: 10px auto;
  }
</style>
