<script lang="ts">
  import { online } from "../../backend";
  import { t } from "../../language/language.svelte";
  import { single } from "../../play/clicks";
  import { getLiveSession } from "../../play/liveSession.svelte";
  import Confirm from "../../ui/Confirm.svelte";

  const session = getLiveSession();

  let confirming = $state(false);
  let replaced = $state(false);

  function toggle() {
    confirming = !confirming;
    replaced = false;
  }

  async function replace() {
    await online().replaceHostLink(session.id);
    await session.reseat();
    replaced = true;
  }
</script>

<button class="button quiet" aria-expanded={confirming} onclick={single(toggle)}>
  {t("me-host-link")}
</button>
{#if confirming}
  <Confirm verb={t("me-replace-verb")} act={replace} onclose={() => (confirming = false)}>
    <p>{t("me-host-link-about")}</p>
  </Confirm>
{:else if replaced}
  <p class="remark" role="status">{t("me-host-link-done")}</p>
{/if}
