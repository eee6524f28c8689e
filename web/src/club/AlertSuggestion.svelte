<!-- Suggests alerts to a member who has them on no device, until they wave it away. -->
<script lang="ts" module>
  import { Persisted } from "../ui/persisted.svelte";

  const dismissed = new Persisted("club-alerts-dismissed", false);
</script>

<script lang="ts">
  import { onMount } from "svelte";
  import AlertSwitch from "../alerts/AlertSwitch.svelte";
  import { online } from "../backend";
  import { t } from "../language/language.svelte";
  import Card from "../ui/Card.svelte";

  let lacking = $state(false);

  onMount(() => {
    if (dismissed.value) return;
    online()
      .player.get()
      .then(({ devices }) => (lacking = !devices.some(({ alerts }) => alerts)))
      .catch(() => null);
  });
</script>

{#if lacking && !dismissed.value}
  <Card title={t("club-alerts")}>
    <AlertSwitch />
    <div class="actions">
      <button class="button quiet" onclick={() => (dismissed.value = true)}>
        {t("club-alerts-dismiss")}
      </button>
    </div>
  </Card>
{/if}
