<script lang="ts">
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import { single } from "../play/clicks";
  import Confirm from "../ui/Confirm.svelte";
  import Icon from "../ui/Icon.svelte";
  import { me } from "./me.svelte";

  const { ondone }: { ondone: () => void } = $props();

  let confirming = $state(false);

  async function erase() {
    await me.erase();
    confirming = false;
    ondone();
  }
</script>

<p class="remark">{t("me-delete-about")}</p>
<button
  class="button quiet"
  aria-expanded={confirming}
  onclick={single(() => (confirming = !confirming))}
>
  <Icon id="bin" />{t("me-delete")}
</button>
{#if confirming}
  <Confirm verb={t("me-delete-verb")} act={erase} onclose={() => (confirming = false)}>
    <p><Rich message={msg("me-delete-goes")} /></p>
    <p><Rich message={msg("me-delete-stays")} /></p>
    <p>{t("me-delete-final")}</p>
  </Confirm>
{/if}
