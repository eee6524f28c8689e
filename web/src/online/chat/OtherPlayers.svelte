<!-- Who else is there to read the chat. -->
<script lang="ts">
  import { shownName } from "../../language/names";
  import type { LiveSession } from "../../play/liveSession.svelte";
  import Spectators from "../seats/Spectators.svelte";
  import Status from "../seats/Status.svelte";

  const { session }: { session: LiveSession } = $props();
</script>

<div>
  {#each session.state!.seats as { name, kind }, seat (seat)}
    {#if kind === "human" && !session.people.includes(seat)}
      <span class="row">
        <b class="clip"><bdi>{shownName(name, seat)}</bdi></b><Status {session} {seat} />
      </span>
    {/if}
  {/each}
  <Spectators room={session.room} />
</div>

<style>
  div {
    --status: 13px;
    display: flex;
    flex-wrap: wrap;
    gap: 2px 16px;
    font-size: 14px;
  }
  span {
    gap: 6px;
    max-width: 100%;
  }
</style>
