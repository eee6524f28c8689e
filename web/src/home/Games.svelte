<!-- The games that this browser has made. -->
<script lang="ts">
  import { api, explain } from "../api/client";
  import type { OwnTable } from "../api/types";
  import Card from "./Card.svelte";
  import GameRow from "./GameRow.svelte";

  let games = $state.raw<OwnTable[] | null>(null);
  let error = $state("");

  async function load(first?: Promise<void>) {
    try {
      await first;
      games = await api.list();
      error = "";
    } catch (failure) {
      error = explain(failure);
    }
  }

  load();
</script>

<svelte:window onpageshow={({ persisted }) => persisted && load()} />

<Card title="Your games">
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  {#if games?.length}
    <ul>
      {#each games as game (game.id)}<GameRow
          {game}
          remove={() => load(api.remove(game.id))}
        />{/each}
    </ul>
  {:else if games}
    <p>None yet. Every move is saved, so you can leave a game and resume it from here.</p>
  {/if}
</Card>

<style>
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    max-height: 420px;
    overflow: hidden auto;
  }
  p {
    color: var(--soft);
  }
  .error {
    margin-bottom: 8px;
    color: #ffb3ba;
  }
</style>
