<script lang="ts">
  import { plural } from "../../play/text";
  import Icon from "../../ui/Icon.svelte";
  import type { Room } from "../room.svelte";

  const { room }: { room: Room } = $props();
</script>

{#if room.spectators}
  <p class="remark row"><Icon id="eye" size={16} />{plural(room.spectators, "spectator")}</p>
{/if}

<style>
  p {
    justify-content: center;
  }
</style>
