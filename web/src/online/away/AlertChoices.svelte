<script lang="ts">
  import AlertSwitch from "../../alerts/AlertSwitch.svelte";
  import { t } from "../../language/language.svelte";
  import Checkbox from "../../ui/Checkbox.svelte";
  import { turnSound } from "./alerts.svelte";
</script>

<div>
  <Checkbox bind:checked={turnSound.on}>{t("alert-sound")}</Checkbox>
  <AlertSwitch />
</div>
