<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Room } from "../room.svelte";

  const { room }: { room: Room } = $props();
</script>

{#if room.spectators}
  <p class="remark row"><Icon id="eye" size={16} />{t("spectators", { n: room.spectators })}</p>
{/if}

<style>
  p {
    justify-content: center;
  }
</style>
