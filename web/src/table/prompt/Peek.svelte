<!-- Lets the player who has just moved see what they drew, before they pass the screen on. -->
<script lang="ts">
  import type { Mission } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import { single } from "../../play/clicks";
  import { getLiveSession } from "../../play/liveSession.svelte";
  import { getTable } from "../../play/table.svelte";
  import Popover from "../../ui/Popover.svelte";
  import Closeup from "../tips/Closeup.svelte";

  const { seat, cards }: { seat: number; cards: Mission[] } = $props();

  const table = getTable();
  const { screen } = getLiveSession();
  const name = $derived(table.name(seat));
  let beside = $state<DOMRect | null>(null);
</script>

<button
  class="button quiet"
  aria-expanded={!!beside}
  onclick={single(
    ({ currentTarget }) => (beside = beside ? null : currentTarget.getBoundingClientRect()),
  )}
  onblur={() => (beside = null)}
>
  {beside ? t("screen-hide-card", { name }) : t("screen-see-card", { name })}
</button>
<button class="button" data-move="pass-screen" onclick={single(() => screen.passOn())}>
  {t("screen-pass")}
</button>
{#if beside}
  <Popover {beside} top={table.promptHeight + 6} passive>
    {#each cards as card (card.id)}<Closeup subject={{ kind: "mission", card }} />{/each}
  </Popover>
{/if}

<style>
  .quiet {
    min-width: 0;
    max-width: 300px;
    overflow-wrap: anywhere;
  }
</style>
