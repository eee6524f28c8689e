<!-- Offers the same seats a new game, or leads to the one that someone has offered. -->
<script lang="ts">
  import { explain } from "../api/client";
  import type { OwnTable } from "../api/types";
  import { getTable } from "../play/table.svelte";
  import { anyToken, online } from "./api";

  const { session } = getTable();
  const { own } = $derived(session);
  let going = $state(false);
  const offered = $derived(going ? null : session.state!.rematch);

  /** The server makes a rematch once, and again only if that one has been deleted. */
  async function go(own: OwnTable) {
    going = true;
    try {
      location.assign(`/tables/${(await online.rematch(own.id, anyToken(own))).id}`);
    } catch (error) {
      session.error = explain(error);
      going = false;
    }
  }
</script>

<svelte:window onpageshow={() => (going = false)} />

{#if own}
  <button class={["button", { offered }]} disabled={going} onclick={() => go(own)}>
    {offered ? "Join the rematch" : "Rematch"}
  </button>
{:else if offered}
  <a class="button offered" href="/tables/{offered}">Watch the rematch</a>
{/if}

<style>
  .offered {
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 16px #ffd76a88;
  }
</style>
