<script lang="ts">
  import { t } from "../language/language.svelte";
  import Checkbox from "../ui/Checkbox.svelte";
  import { ring, tableSounds } from "./speaker";

  function choose(wanted: boolean) {
    tableSounds.value = wanted;
    if (wanted) ring("roll");
  }
</script>

<Checkbox bind:checked={() => tableSounds.value, choose}>{t("sound-switch")}</Checkbox>
