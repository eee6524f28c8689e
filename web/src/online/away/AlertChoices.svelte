<script lang="ts">
  import { t, text } from "../../language/language.svelte";
  import Checkbox from "../../ui/Checkbox.svelte";
  import { alerts } from "./alerts.svelte";
</script>

<div>
  <Checkbox bind:checked={alerts.sound}>{t("alert-sound")}</Checkbox>
  <Checkbox bind:checked={alerts.notification} disabled={!!alerts.obstacle}>
    {t("alert-notification")}
  </Checkbox>
  {#if alerts.obstacle}<p class="remark" role="status">{text(alerts.obstacle)}</p>{/if}
</div>
