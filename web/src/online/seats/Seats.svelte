<script lang="ts">
  import { t } from "../../language/language.svelte";
  import type { LiveSession } from "../../play/liveSession.svelte";
  import SeatRow from "./SeatRow.svelte";
  import Spectators from "./Spectators.svelte";

  const { session }: { session: LiveSession } = $props();
</script>

<ul aria-label={t("seats-title")}>
  {#each session.state!.seats.keys() as seat (seat)}<SeatRow {session} {seat} />{/each}
</ul>
{#if session.state!.started}<Spectators room={session.room} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
</style>
