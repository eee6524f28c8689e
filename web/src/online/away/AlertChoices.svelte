<script lang="ts">
  import Tick from "../../ui/Tick.svelte";
  import { alerts } from "./alerts.svelte";
</script>

<div>
  <Tick bind:checked={alerts.sound}>Play a sound</Tick>
  <Tick bind:checked={alerts.notification} disabled={!!alerts.obstacle}>
    Show a notification, while this tab is open in the background
  </Tick>
  {#if alerts.obstacle}<p class="remark" role="status">{alerts.obstacle}</p>{/if}
</div>
