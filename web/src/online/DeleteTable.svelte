<script lang="ts">
  import { addresses } from "../addresses";
  import { backend } from "../backend";
  import { t } from "../language/language.svelte";
  import { single } from "../play/clicks";
  import Confirm from "../ui/Confirm.svelte";
  import Icon from "../ui/Icon.svelte";
  import { leaveFor } from "../ui/history";

  const { id }: { id: string } = $props();

  let confirming = $state(false);

  async function remove() {
    await backend.deleteTable(id);
    leaveFor(addresses.home, { replace: true });
  }
</script>

<button
  class="button quiet"
  aria-expanded={confirming}
  onclick={single(() => (confirming = !confirming))}
>
  <Icon id="bin" />{t("delete-table")}
</button>
{#if confirming}
  <Confirm verb={t("delete-table-verb")} act={remove} onclose={() => (confirming = false)}>
    <p>{t("delete-table-about")}</p>
  </Confirm>
{/if}
