<script lang="ts">
  import Checkbox from "../../ui/Checkbox.svelte";
  import { alerts } from "./alerts.svelte";
</script>

<div>
  <Checkbox bind:checked={alerts.sound}>Play a sound</Checkbox>
  <Checkbox bind:checked={alerts.notification} disabled={!!alerts.obstacle}>
    Show a notification, while this tab is open in the background
  </Checkbox>
  {#if alerts.obstacle}<p class="remark" role="status">{alerts.obstacle}</p>{/if}
</div>
