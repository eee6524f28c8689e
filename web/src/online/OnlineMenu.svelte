<script lang="ts">
  import { t } from "../language/language.svelte";
  import { getLiveSession } from "../play/liveSession.svelte";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import Spectators from "./seats/Spectators.svelte";

  const { onchoose }: { onchoose: () => void } = $props();

  const table = getTable();
  const { room } = getLiveSession();

  function onclick() {
    onchoose();
    table.sheet = { kind: "seats" };
  }
</script>

<button class="button quiet" {onclick}><Icon id="people" />{t("seats-and-links")}</button>
<Spectators {room} />

<style>
  button {
    justify-content: start;
    gap: 10px;
  }
</style>
