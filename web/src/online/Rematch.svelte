<!-- Offers the same seats a new game, or leads to the one that someone has offered. -->
<script lang="ts">
  import { explain } from "../api/client";
  import type { OwnTable } from "../api/types";
  import { getTable } from "../play/table.svelte";
  import { bestToken, online } from "./api";

  const { session } = getTable();
  const { own, room } = $derived(session);
  /** While one's own offer is on its way, the push must not turn it into another's. */
  let offering = $state(false);

  async function offer(own: OwnTable) {
    offering = true;
    try {
      location.assign(`/tables/${(await online.rematch(own.id, bestToken(own))).id}`);
    } catch (error) {
      session.error = explain(error);
      offering = false;
    }
  }
</script>

<svelte:window onpageshow={() => (offering = false)} />

{#if session.state?.rematch && !offering}
  <a class="button offered" href="/tables/{session.state.rematch}">
    {!own ? "Watch" : room.hasOthers ? "Join" : "Open"} the rematch
  </a>
{:else if own}
  <button class="button" disabled={offering} onclick={() => offer(own)}>Rematch</button>
{/if}

<style>
  .offered {
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 16px #ffd76a88;
  }
</style>
